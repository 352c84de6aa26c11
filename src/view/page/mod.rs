//! Pages of one file each, which load nothing else. All but the app's work from disk.
//!
//! A page's template extends `page/base.html`, has a field `shell`, and fills the blocks `header`
//! and `main`. It may hold any number of [`Player`]s:
//!
//! ```text
//! let shell = Shell::new(locale, title, &[include_str!("report.css")], &[]);
//! let one = Player::single(&truth, wording);
//! let two = Player::pair([("The true game", &truth), ("Yours", &bent)], wording).open_at(turn);
//!
//! {% extends "page/base.html" %}
//! {% block header %}<h1>…</h1><p class="lede">…</p>{% endblock %}
//! {% block main %}<section class="card">{{ two|safe }}</section>{% endblock %}
//! ```
//!
//! The policy admits only the shell's own styles and scripts, so `style` attributes have no effect.
//! `base.css` has the themes' colours as variables, and the classes `card`, `lede`, `chips`, `hint`,
//! `button` and `unseen`.

mod games;
mod player;
#[cfg(test)]
mod tests;

use base64::prelude::{BASE64_STANDARD, Engine};
pub use games::PackedGames;
pub use player::Player;
use sha2::{Digest, Sha256};

use super::Locale;

const STYLES: [&str; 3] = [include_str!("base.css"), include_str!("player.css"), include_str!("board.css")];
const SCRIPTS: [&str; 6] = [
    include_str!("dom.js"),
    include_str!("theme.js"),
    include_str!("games.js"),
    include_str!("board.js"),
    include_str!("pane.js"),
    include_str!("player.js"),
];

/// What `base.html` needs.
pub struct Shell {
    pub locale: Locale,
    pub title: String,
    pub style: String,
    pub script: String,
    /// Whether the script may talk to the server that sent the page.
    pub has_server: bool,
}

impl Shell {
    /// `styles` and `scripts` are the page's own files, which follow the shared ones.
    pub fn new(locale: Locale, title: impl Into<String>, styles: &[&str], scripts: &[&str]) -> Self {
        Self {
            locale,
            title: title.into(),
            style: bundle(&STYLES, styles),
            script: bundle(&SCRIPTS, scripts),
            has_server: false,
        }
    }

    /// The Content-Security-Policy: nothing loads, and nothing runs but this very style and script.
    pub fn policy(&self) -> String {
        let [style, script] =
            [&self.style, &self.script].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
        let connect = if self.has_server { "; connect-src 'self'" } else { "" };
        format!(
            "default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; \
             img-src data:; base-uri 'none'; form-action 'none'{connect}"
        )
    }
}

/// Joins files into one. Modules then share a scope, so their one-line imports are dropped.
/// Line ends become LF, as they do in the browser before it checks the hash.
fn bundle(shared: &[&str], own: &[&str]) -> String {
    let lines = shared.iter().chain(own).flat_map(|file| file.lines());
    lines.filter(|line| !line.starts_with("import ")).flat_map(|line| [line, "\n"]).collect()
}
