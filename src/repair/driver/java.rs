//! The harness of a Java program.
//!
//! Loading its classes anew for each board would cost ten times the game itself. So they are loaded
//! once, and the set-up of each static field moves into a method that the driver calls before `main`.

use super::harness::Harness;
use crate::source::code::Code;

const STEP: &str = "CastleDriver.step()";

/// `None` for a program without a `main` method.
pub fn add(harness: &mut Harness, root: Code<'_>) -> Option<()> {
    let mut set_up = Vec::new();
    for code in root.descendants() {
        harness.count_rounds(code, STEP);
        loosen_flow_checks(harness, code);
        set_up.extend(move_static_set_up(harness, code, set_up.len()));
        let exit = code.call().filter(|call| call.name.text() == "exit").and_then(|call| call.receiver);
        if let Some(system) = exit {
            harness.rewriter.replace(system.range(), "CastleDriver");
        }
    }

    let is_main = |code: &Code<'_>| code.function().is_some_and(|(name, _)| name.text() == "main");
    let main =
        root.descendants().filter(is_main).min_by_key(|&main| class_path(main).as_deref() != Some("Main"))?;
    let arguments = if main.field("parameters")?.children().is_empty() { "" } else { "arguments" };
    // Since Java 25, a `main` that is not static runs on a new object.
    let object = if main.has_modifier("static") {
        String::new()
    } else {
        format!("new {}().", class_path(main).filter(|class| !class.is_empty()).as_deref().unwrap_or("Main"))
    };
    let entry = format!(
        "public static void main(String[] arguments) throws Throwable {{ CastleDriver.serve(new CastleDriver.Program() {{ \
         public void run() throws Throwable {{ {} {object}castleMain({arguments}); }} }}); }}\n",
        set_up.concat()
    );
    harness.rewriter.insert(main.start(), entry);
    harness.rewriter.replace(main.function()?.0.range(), "castleMain");
    harness.rewriter.insert(root.file.len(), concat!("\n", include_str!("CastleDriver.java")));
    Some(())
}

/// Keeps javac from finding that an edit leaves code unreachable, a local unset or a method without
/// its `return`. Each round of such errors would cost another build.
fn loosen_flow_checks(harness: &mut Harness, code: Code<'_>) -> Option<()> {
    if code.is_jump() && !code.routine().is_lambda() {
        harness.rewriter.wrap(code.range(), "{if(true)", "}");
    } else if code.kind() == "method_declaration" {
        let body = code.field("body")?;
        let can_end = body.children().last().is_none_or(|last| last.kind() != "throw_statement");
        let needs_value = code.field("type")?.text() != "void" && can_end;
        harness.line(body, &format!("{STEP};"), if needs_value { "throw CastleDriver.STOP;" } else { "" });
    } else if code.kind() == "local_variable_declaration" && !code.has_modifier("final") {
        give_default_values(harness, code);
    }
    Some(())
}

fn give_default_values(harness: &mut Harness, declaration: Code<'_>) {
    for declarator in
        declaration.fields("declarator").into_iter().filter(|declarator| declarator.field("value").is_none())
    {
        let value = match declaration
            .field("type")
            .filter(|_| declarator.field("dimensions").is_none())
            .map(Code::kind)
        {
            Some("boolean_type") => "=false",
            Some("integral_type" | "floating_point_type") => "=0",
            _ => "=null",
        };
        harness.rewriter.insert(declarator.end(), value);
    }
}

/// Makes `static int a = 1;` into `static int a; static void f() { int a = 1; Main.a = a; }`, and
/// gives the call of that method.
fn move_static_set_up(harness: &mut Harness, code: Code<'_>, number: usize) -> Option<String> {
    let is_field = code.kind() == "field_declaration" && code.has_modifier("static");
    let class = (is_field || code.kind() == "static_initializer").then(|| class_path(code))??;
    let method = format!("static void castleSetUp{number}() throws Throwable");
    if is_field {
        let (kind, declarators) = (code.field("type")?, code.fields("declarator"));
        let names: Vec<_> = declarators.iter().filter_map(|declarator| declarator.field("name")).collect();
        // A label of a `switch` must stay a constant.
        if names.iter().any(|name| code.file.contains(&format!("case {name}"))) {
            return None;
        }
        let dimensions =
            declarators.iter().map(|declarator| declarator.field("dimensions").map_or("", Code::text));
        let fields: Vec<_> =
            names.iter().zip(dimensions).map(|(name, dimensions)| format!("{name}{dimensions}")).collect();
        let copies: String = names.iter().map(|name| format!("{class}.{name}={name};")).collect();
        harness
            .rewriter
            .replace(code.start()..kind.start(), format!("static {kind} {};{method}{{", fields.join(",")));
        give_default_values(harness, code);
        harness.rewriter.replace(code.end() - 1..code.end(), format!(";{copies}}}"));
    } else {
        harness.rewriter.replace(code.start()..code.first_child()?.start(), method);
    }
    Some(format!("{class}.castleSetUp{number}();"))
}

/// The name, such as `Main.Enemy`, of the class that `member` is in, unless it is local or an enum.
fn class_path(member: Code<'_>) -> Option<String> {
    let owners = member.ancestors().filter(|owner| !matches!(owner.kind(), "class_body" | "program"));
    let names = owners
        .map(|owner| owner.field("name").filter(|_| owner.kind() == "class_declaration").map(Code::text));
    let mut path = names.collect::<Option<Vec<_>>>()?;
    path.reverse();
    Some(path.join("."))
}
