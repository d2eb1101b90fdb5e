use crate::support::{Finished, KOCKA, command, finish, in_english, kocka};
use std::fs::{self, File};
use std::net::TcpListener;

/// The system's own words for a cause differ between systems, so they are left out.
fn told(run: Finished) -> String {
    assert_eq!(run.status, 2, "{}", run.out);
    let error = &run.json()["error"];
    let message = error["message"].as_str().unwrap();
    let message = match message.split_once("(os error ") {
        Some((before, after)) => {
            format!("{}: CAUSE{}", before.rsplit_once(": ").unwrap().0, after.split_once(')').unwrap().1)
        }
        None => message.to_owned(),
    };
    format!("{}: {message}\n", error["kind"].as_str().unwrap())
}

#[test]
fn mistakes_in_a_command_are_explained() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["robot.py", "robot.cpp", "my-robot"] {
        fs::write(folder.path().join(file), "").unwrap();
    }
    let mistakes: [&[&str]; _] = [
        &["solve", "missing.txt"],
        &["solve", "."],
        &["solve", "--fast"],
        &["judge"],
        &[],
        &["slove"],
        &["simulate", "dice", "--trails", "5"],
        &["simulate", "dice", "--seed"],
        &["simulate", "dice", "--seed", "1", "--seed", "2"],
        &["judge", "--game", "D", "--", "true"],
        &["casino", "--game", "D"],
        &["casino", "--level", "2"],
        &["judge", "--time-limit", "1,000", "--", "true"],
        &["judge", "--game", "go-fish", "--level", "2", "--", "true"],
        &["judge", "--", "robot.py"],
        &["judge", "--", "./robot.cpp"],
        &["judge", "--", "my-robot"],
        &["judge", "--", "python3 robot.py"],
        &["judge", "--", "./no-such-robot"],
        &["judge", "--", "python3"],
        &["casino", "--rounds", "1000001"],
        &["exact", "dice", "6"],
        &["exact", "dice", "--loop", "3"],
        &["exact", "missing.py"],
        &["relay", "localhost"],
        &["relay", "127.0.0.1:9948", "--site", "."],
    ];
    let run = |arguments: &[&str], lang| {
        told(finish(
            command("--json --lang")
                .arg(lang)
                .args(arguments)
                .env("PATH", folder.path().join("empty"))
                .current_dir(folder.path()),
            "",
        ))
    };
    for lang in ["sk", "hr"] {
        assert!(
            mistakes
                .iter()
                .all(|arguments| !["{", "CAUSE", " the "].iter().any(|english| run(arguments, lang).contains(english)))
        );
    }
    insta::assert_snapshot!(mistakes.map(|arguments| run(arguments, "en")).concat());
}

#[test]
fn a_busy_port_is_explained() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port().to_string();
    insta::assert_snapshot!(told(kocka(&format!("casino --json --port {port}"), "")).replace(&port, "PORT"));
}

#[test]
fn running_out_of_files_is_explained() {
    let script = r#"ulimit -n 4; exec "$0" judge --json -- true"#;
    insta::assert_snapshot!(told(finish(in_english("sh").args(["-c", script, KOCKA]), "")));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_explained() {
    let run = finish(in_english("sh").args(["-c", r#""$0" generate go-fish > /dev/full"#, KOCKA]), "");
    assert_eq!(run.status, 2);
    insta::assert_snapshot!("cannot-write", format!("cannot-write: {}", run.errors));
}

#[test]
fn input_past_the_limit_is_refused_without_being_read() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(1 << 36).unwrap();
    let from_file = finish(command("solve --json").arg(huge.path()), "");
    assert_eq!(from_file.json()["error"]["kind"], "text-too-long");

    let endless = command("solve --json").stdin(File::open("/dev/zero").unwrap()).output().unwrap();
    assert_eq!(String::from_utf8(endless.stdout).unwrap(), from_file.out);
}
