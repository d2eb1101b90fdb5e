//! What g++ really says of common slips. The browser tests do the same for Clang.

use kocka_lib::judge::Compilation;
use std::process::Command;

#[test]
fn each_slip_is_found_at_its_line_and_explained() {
    let slips = [
        ("int main() {\nint a = 1\nreturn a; }", Some(4), Some("cpp-semicolon")),
        ("int main() {\nreturn anwser; }", Some(3), Some("cpp-unknown-name")),
        ("int main() {\nputs(“14”); }", Some(3), Some("cpp-odd-character")),
        ("int main() {\nputs(\"14); }", Some(3), Some("cpp-quote")),
        ("int main() {\n", Some(2), Some("cpp-bracket")),
        ("void main() {}", Some(2), Some("cpp-main-type")),
        ("#include <conio.h>", Some(2), Some("cpp-no-header")),
        ("void f();\nint main() { f(); }", None, Some("cpp-no-body")),
        ("", None, Some("cpp-no-main")),
        ("#include <algorithm>\nstruct A {} a[2];\nint main() { std::sort(a, a + 2); }", Some(4), None),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (source, line, advice) in slips {
        std::fs::write(folder.path().join("robot.cpp"), format!("#include <cstdio>\n{source}")).unwrap();
        let mut compiler = Command::new("g++");
        let said =
            compiler.args(["-w", "-Wfatal-errors", "robot.cpp"]).env("LC_ALL", "C").current_dir(&folder).output();
        let printed = String::from_utf8(said.unwrap().stderr).unwrap();
        let first = Compilation::read("robot.cpp", false, &printed).remarks.remove(0);
        assert_eq!((first.line, first.advice().as_ref().map(|advice| &*advice.key)), (line, advice), "{printed}");
    }
}
