//! What an author says about a game: the docstring, and the comments beside the parameters of `trial`.

use super::Source;
use ruff_python_ast::{Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;

/// The module's last definition of it.
pub fn defined_trial(source: &Source) -> Option<&StmtFunctionDef> {
    source.body().iter().filter_map(Stmt::as_function_def_stmt).rfind(|function| function.name.as_str() == "trial")
}

/// The same, if it can be called without arguments.
pub fn trial_function(source: &Source) -> Option<&StmtFunctionDef> {
    defined_trial(source).filter(|trial| trial.parameters.iter().all(|parameter| parameter.default().is_some()))
}

/// The first line of the module's docstring, or else of that of `trial`, and the rest of it.
pub fn title_and_rules(source: &Source) -> (String, String) {
    let docstring = |body: &[Stmt]| {
        let text = body.first()?.as_expr_stmt()?.value.as_string_literal_expr()?;
        Some(text.value.to_str().trim().lines().map(str::trim).collect::<Vec<_>>().join("\n"))
    };
    let text = docstring(source.body()).or_else(|| docstring(&trial_function(source)?.body)).unwrap_or_default();
    let (title, rules) = text.split_once('\n').unwrap_or((&text, ""));
    (title.into(), rules.trim().into())
}

/// Each parameter's name and comment. Of several on one line, the comment belongs to the last.
pub fn parameter_comments<'a>(source: &'a Source, trial: &'a StmtFunctionDef) -> Vec<(&'a str, &'a str)> {
    let parameters: Vec<_> = trial.parameters.iter_non_variadic_params().collect();
    let described = parameters.iter().enumerate().map(|(index, parameter)| {
        let next = parameters.get(index + 1);
        let comment = source.comment_after(parameter.end());
        let own = comment.filter(|(_, range)| next.is_none_or(|next| range.start() < next.start()));
        (parameter.name().as_str(), own.map_or("", |(text, _)| text.trim()))
    });
    described.collect()
}
