//! Turns `locales/` into what `src/prose/` includes: each language's messages, and a type for each English one.

use std::{
    collections::BTreeSet,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource},
    parser::parse_runtime,
    serializer::serialize,
};

/// The files whose messages are not said by name: built-in content's, and those of the page's own script.
const UNTYPED: [&str; 2] = ["content-", "page."];

/// Writes `locales.rs` and `ids.rs`. A page gets only English.
pub fn embed(out: &Path, is_for_a_page: bool) -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let (mut table, mut ids) = (String::new(), String::new());
    for folder in sorted(Path::new("locales"))?.into_iter().filter(|path| path.is_dir()) {
        let (tag, mut messages) = (name(&folder), String::new());
        for file in sorted(&folder)?.into_iter().filter(|file| name(file).ends_with(".ftl")) {
            let text = fs::read_to_string(&file)?;
            let resource = parse(&file, &text);
            messages += &serialize(&resource);
            let is_said = is_for_a_page || name(&file) != "browser.ftl";
            if tag == "en" && is_said && !UNTYPED.iter().any(|start| name(&file).starts_with(start)) {
                ids += &types(&resource);
            }
        }
        if tag == "en" || !is_for_a_page {
            _ = writeln!(table, "({tag:?}, {messages:?}),");
        }
    }
    fs::write(out.join("locales.rs"), format!("&[{table}]"))?;
    fs::write(out.join("ids.rs"), ids)
}

fn sorted(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The messages without their comments. Any mistake fails the build.
fn parse<'a>(file: &Path, text: &'a str) -> Resource<&'a str> {
    parse_runtime(text).unwrap_or_else(|(resource, mistakes)| {
        for mistake in mistakes {
            let line = text[..text.floor_char_boundary(mistake.pos.start)].split('\n').count();
            println!("cargo::error={}:{line}: {mistake}", file.display());
        }
        resource
    })
}

fn types(resource: &Resource<&str>) -> String {
    let mut types = String::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = BTreeSet::new();
        message.value.iter().for_each(|pattern| in_pattern(pattern, &mut arguments));
        let fields: String = arguments.iter().map(|name| format!("#[allow(dead_code)] pub {name}: (), ")).collect();
        _ = writeln!(types, "pub struct {} {{ {fields}}}", message.id.name);
    }
    types
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, arguments);
        }
    }
}

fn in_expression<'a>(expression: &Expression<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    match expression {
        Expression::Inline(inline) => in_inline(inline, arguments),
        Expression::Select { selector, variants } => {
            in_inline(selector, arguments);
            variants.iter().for_each(|variant| in_pattern(&variant.value, arguments));
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    match inline {
        InlineExpression::VariableReference { id } => _ = arguments.insert(id.name),
        InlineExpression::Placeable { expression } => in_expression(expression, arguments),
        InlineExpression::FunctionReference { arguments: call, .. } => {
            call.positional.iter().for_each(|inline| in_inline(inline, arguments));
        }
        _ => {}
    }
}
