//! Node packages, browsers and Python packages for the tests and benchmarks.

use crate::Outcome;
use crate::shell::{Shell, cache, root, run};
use std::path::PathBuf;

struct Browser {
    /// Tells the tests where it is. A user may set it too.
    variable: &'static str,
    programs: &'static [&'static str],
    debian_package: &'static str,
    /// Its name for Puppeteer's downloader.
    download: &'static str,
}

const CHROMIUM: Browser = Browser {
    variable: "CHROMIUM",
    programs: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    debian_package: "chromium",
    download: "chrome",
};

const FIREFOX: Browser = Browser {
    variable: "FIREFOX",
    programs: &["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian_package: "firefox-esr",
    download: "firefox",
};

/// A shell with Node, the test packages and both browsers.
pub fn set_up() -> Outcome<Shell> {
    let mut shell = Shell::default();
    if shell.find("npm").is_none() {
        shell
            .use_conda("node", "nodejs=22")
            .map_err(|error| format!("{error}\nInstall Node.js 20 or later, then try again."))?;
    }
    let modified = |file: &str| root().join(file).metadata().and_then(|data| data.modified()).ok();
    if modified("tests/node_modules/.package-lock.json") < modified("tests/package-lock.json") {
        shell.run("npm ci --prefix tests --no-audit --no-fund")?;
    }
    for browser in [CHROMIUM, FIREFOX] {
        let Browser { variable, debian_package, .. } = browser;
        let program = browser
            .find(&shell)
            .or_else(|| browser.install(&shell))
            .or_else(|| browser.download(&shell));
        let missing = format!(
            "Install {debian_package}, or set {variable} to the browser's path, then try again."
        );
        shell.variables.push((variable, program.ok_or(missing)?));
    }
    Ok(shell)
}

impl Browser {
    fn find(&self, shell: &Shell) -> Option<PathBuf> {
        std::env::var_os(self.variable)
            .map(PathBuf::from)
            .or_else(|| self.programs.iter().find_map(|program| shell.find(program)))
    }

    /// The downloader prints the browser's version, a space and its path, and fetches it only once.
    fn download(&self, shell: &Shell) -> Option<PathBuf> {
        let mut command = shell.command(&format!(
            "npm exec --prefix tests -- browsers install {}@stable --path",
            self.download
        ));
        let printed =
            String::from_utf8(command.arg(cache().join("browsers")).output().ok()?.stdout).ok()?;
        Some(PathBuf::from(printed.lines().last()?.split_once(' ')?.1))
            .filter(|program| program.is_file())
    }

    /// Only root, as on a build machine, installs into the system.
    fn install(&self, shell: &Shell) -> Option<PathBuf> {
        shell.output("id -u").filter(|user| user == "0").and(shell.find("apt-get"))?;
        let _ = shell.run("apt-get update -qq");
        let mut install = shell.command(&format!("apt-get install -qq -y {}", self.debian_package));
        run(install.env("DEBIAN_FRONTEND", "noninteractive")).ok()?;
        self.find(shell)
    }
}

/// Puts a virtual environment with `packages` first on the shell's path.
pub fn use_python(shell: &mut Shell, name: &str, packages: &str) -> Outcome {
    let folder = cache().join(name);
    let (done, python) =
        (folder.join("installed"), if cfg!(windows) { "python" } else { "python3" });
    let is_ready = std::fs::read_to_string(&done).is_ok_and(|installed| installed == packages);
    if !is_ready {
        run(shell.command(&format!("{python} -m venv")).arg(&folder)).map_err(|error| {
            format!("{error}\nInstall Python 3 with its venv module, then try again.")
        })?;
    }
    shell.folders.insert(0, folder.join(if cfg!(windows) { "Scripts" } else { "bin" }));
    if !is_ready {
        shell.run(&format!("python -m pip install --quiet {packages}"))?;
        std::fs::write(done, packages)?;
    }
    Ok(())
}
