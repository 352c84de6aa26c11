//! The HTTP side of the app: the socket, the page, and the headers of every response.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use askama::Template;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use clap::ValueEnum;
use serde_json::Value;

use super::api::{Api, Refusal, Settings};
use super::guard::{self, Denial, Guard};
use crate::execute::{Confinement, confinement};
use crate::export::statement_html;
use crate::view::app::{Page, Setting};
use crate::view::{Locale, safe};

const MOST_REQUEST_BYTES: usize = 1 << 20;
const MOST_ZIP_BYTES: usize = 256 << 20;
/// How often Ctrl-C and abandoned jobs are looked for.
const TICK: Duration = Duration::from_millis(100);

pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

struct Shared {
    guard: Guard,
    api: Api,
}

impl Server {
    /// Takes `port` on the loopback address, or any free one for 0.
    pub fn listen(port: u16) -> io::Result<TcpListener> {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port))
    }

    pub fn new(listener: TcpListener, settings: Settings) -> io::Result<Self> {
        let guard = Guard::new(listener.local_addr()?.port())?;
        Ok(Self { listener, shared: Arc::new(Shared { guard, api: Api::new(settings)? }) })
    }

    /// The page's whole address, with the token.
    pub fn url(&self) -> String {
        self.shared.guard.url()
    }

    /// Serves until `interrupted` is set, and then ends every job.
    pub fn run(self, interrupted: &AtomicBool) -> io::Result<()> {
        let Self { listener, shared } = self;
        let router = Router::new()
            .route("/", get(page))
            .route("/api/add-zip", post(add_zip).layer(DefaultBodyLimit::max(MOST_ZIP_BYTES)))
            .route("/api/{route}", post(api))
            .layer(DefaultBodyLimit::max(MOST_REQUEST_BYTES))
            .layer(middleware::from_fn_with_state(shared.clone(), admit))
            .with_state(shared.clone());
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let served = runtime.block_on(async {
            tokio::spawn(axum::serve(tokio::net::TcpListener::from_std(listener)?, router).into_future());
            while !interrupted.load(Ordering::SeqCst) {
                shared.api.jobs.sweep();
                tokio::time::sleep(TICK).await;
            }
            Ok(())
        });
        // This waits for the requests in hand, so that a save finishes and no job starts later.
        drop(runtime);
        shared.api.jobs.end_all();
        served
    }
}

impl Shared {
    /// The first of our languages that the request accepts. Browsers list theirs by preference.
    fn accepted_locale(&self, headers: &HeaderMap) -> Locale {
        let list = headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
        let mut names =
            list.unwrap_or_default().split(',').filter_map(|tag| tag.trim().split(['-', ';']).next());
        names.find_map(|name| Locale::from_str(name, true).ok()).unwrap_or(self.api.settings.locale)
    }

    /// The language in which the app opens.
    fn first_locale(&self, headers: &HeaderMap) -> Locale {
        let Settings { locale, is_locale_chosen, .. } = self.api.settings;
        if is_locale_chosen { locale } else { self.accepted_locale(headers) }
    }
}

/// Every request comes through here, before its body is read.
async fn admit(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let locale = shared.first_locale(request.headers());
    let mut response = match shared.guard.check(request.uri(), request.headers()) {
        Ok(()) => next.run(request).await,
        Err(Denial::Foreign) => (StatusCode::FORBIDDEN, locale.foreign_request()).into_response(),
        Err(Denial::WrongToken) => (StatusCode::UNAUTHORIZED, locale.wrong_token()).into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn page(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    let locale = guard::parameter(&uri, "locale").and_then(|name| Locale::from_str(&name, false).ok());
    let locale = locale.unwrap_or_else(|| shared.first_locale(&headers));
    let render = move || {
        let api = &shared.api;
        let setting = Setting {
            reveal: api.settings.reveal,
            data_folder: safe::path(&api.attempts.root),
            confines: confinement() != Confinement::None,
            most_request_bytes: MOST_REQUEST_BYTES,
            most_zip_bytes: MOST_ZIP_BYTES,
        };
        let subject = api.subject(guard::parameter(&uri, "problem"));
        let page = Page::new(locale, subject, statement_html(locale), setting);
        let policy = format!("{}; frame-ancestors 'none'", page.shell.policy());
        Ok(([(header::CONTENT_SECURITY_POLICY, policy)], Html(page.render()?)))
    };
    off_the_socket(locale, render).await
}

async fn api(
    State(shared): State<Arc<Shared>>,
    Path(route): Path<String>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Value>, Refusal> {
    let locale = shared.accepted_locale(&headers);
    let body =
        body.map_err(|why| unread(&why, locale.request_too_large(MOST_REQUEST_BYTES >> 10), locale))?;
    off_the_socket(locale, move || shared.api.answer(&route, &body, locale).map(Json)).await
}

/// The one route with a larger body, which is the zip itself.
async fn add_zip(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Value>, Refusal> {
    let locale = shared.accepted_locale(&headers);
    let body = body.map_err(|why| unread(&why, locale.zip_too_large(MOST_ZIP_BYTES >> 20), locale))?;
    let name = guard::parameter(&uri, "name").unwrap_or_default();
    let has_consent = guard::parameter(&uri, "consent").is_some();
    off_the_socket(locale, move || shared.api.add_zip(&name, &body, has_consent, locale).map(Json)).await
}

fn unread(rejection: &BytesRejection, if_too_large: String, locale: Locale) -> Refusal {
    match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => Refusal(status, if_too_large),
        status => Refusal(status, locale.bad_request(&rejection.body_text())),
    }
}

/// Does work that reads files on another thread, so that other requests are answered meanwhile.
async fn off_the_socket<Made: Send + 'static>(
    locale: Locale,
    work: impl FnOnce() -> Result<Made, Refusal> + Send + 'static,
) -> Result<Made, Refusal> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| Err(Refusal::internal(locale.job_failed())))
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}
