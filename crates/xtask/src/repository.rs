//! Tests of what the repository's own settings promise.

use crate::workspace::root;
use cargo_metadata::{Metadata, MetadataCommand};
use xshell::{Shell, cmd};

#[test]
fn a_checkout_with_autocrlf_changes_no_file() {
    const FILES: [(&str, &str); 4] = [
        (".ci/run", "set -eu\n"),
        ("www/boot.js", "explain();\n"),
        ("crates/session/tests/fixtures/links.txt", "#/play\n"),
        ("tests/data/typed-on-windows.txt", "HT\r\nTH\r\n"),
    ];
    let shell = Shell::new().unwrap();
    let folder = shell.create_temp_dir().unwrap();
    shell.change_dir(folder.path());
    shell.write_file(".gitattributes", include_str!("../../../.gitattributes")).unwrap();
    for (name, text) in FILES {
        shell.write_file(name, text).unwrap();
    }
    for task in ["init", "add .", "checkout-index --all --prefix=copy/"] {
        let git = cmd!(shell, "git -c core.autocrlf=true").args(task.split(' '));
        // Under a git hook, these would name the real repository.
        git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").output().unwrap();
    }
    for (name, text) in FILES {
        assert_eq!(shell.read_file(format!("copy/{name}")).unwrap(), text, "{name}");
    }
}

#[test]
fn only_a_site_that_has_passed_its_tests_is_published() {
    let workflow = include_str!("../../../.github/workflows/pages.yml");
    let steps = [
        "run: cargo xtask test\n",
        "run: cargo xtask webkit --site dist\n",
        "upload-pages-artifact",
        "needs: test",
        "deploy-pages",
    ];
    let places = steps.map(|step| workflow.find(step).expect(step));
    assert!(places.is_sorted(), "these must come in order: {steps:?}");
}

fn metadata() -> Metadata {
    MetadataCommand::new().current_dir(root()).no_deps().exec().unwrap()
}

/// For an integration test, `cargo test` builds the package's program too. That would replace the
/// running `xtask.exe`, which Windows refuses.
#[test]
fn testing_does_not_rebuild_the_running_xtask() {
    let packages = metadata().packages;
    let xtask = packages.iter().find(|package| package.name.as_str() == "xtask").unwrap();
    assert!(xtask.targets.iter().all(|target| target.is_bin()), "keep this crate's tests in src");
}

#[test]
fn the_command_lines_package_has_its_licences_and_reads_nothing_outside_it() {
    let shell = Shell::new().unwrap();
    shell.change_dir(root().join("crates/cli"));
    let list = cmd!(shell, "cargo package --list --allow-dirty --offline").read().unwrap();
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        assert!(list.lines().any(|name| name == licence), "{list}");
        let original = shell.read_file(root().join(licence)).unwrap();
        assert_eq!(shell.read_file(licence).unwrap(), original);
    }
    for name in list.lines().filter(|name| name.ends_with(".rs")) {
        assert!(!shell.read_file(name).unwrap().contains("../../"), "{name} reads outside it");
    }
}
