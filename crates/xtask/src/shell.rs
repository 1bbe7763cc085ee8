//! Finding and running programs.

use crate::Outcome;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .map(Path::to_path_buf)
        .unwrap_or_default()
}

/// Tools live outside the checkout, so that a fresh clone reuses them.
pub fn cache() -> PathBuf {
    let chosen =
        env::var_os("XDG_CACHE_HOME").or_else(|| env::var_os("LOCALAPPDATA")).map(PathBuf::from);
    chosen
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .unwrap_or_else(env::temp_dir)
        .join("coincube")
}

/// Runs programs from the project's root, with some folders ahead of the user's `PATH`.
#[derive(Clone, Default)]
pub struct Shell {
    pub folders: Vec<PathBuf>,
    pub variables: Vec<(&'static str, PathBuf)>,
}

impl Shell {
    fn path(&self) -> Vec<PathBuf> {
        self.folders
            .iter()
            .cloned()
            .chain(env::split_paths(&env::var_os("PATH").unwrap_or_default()))
            .collect()
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        let candidates = self.path().into_iter().flat_map(|folder| {
            endings.iter().map(move |ending| folder.join(format!("{program}{ending}")))
        });
        candidates.into_iter().find(|file| file.is_file())
    }

    /// `line` is split at spaces. Add paths with [`Command::arg`].
    pub fn command(&self, line: &str) -> Command {
        let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(arguments.split_whitespace()).current_dir(root()).envs(self.variables.clone());
        // These describe the cargo that started this task: they would override `PATH`, and make
        // build scripts run again.
        let is_inherited = |name: &str| {
            name == "CARGO" || name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        };
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_inherited))
        {
            command.env_remove(name);
        }
        command.envs(env::join_paths(self.path()).map(|path| ("PATH", path)));
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        run(&mut self.command(line))
    }

    /// What a program prints, if it runs and succeeds.
    pub fn output(&self, line: &str) -> Option<String> {
        let output = self.command(line).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().into())
    }

    /// Installs packages from conda-forge into a folder of the cache, and puts them first.
    pub fn use_conda(&mut self, name: &str, packages: &str) -> Outcome {
        let folder = cache().join(name);
        if !folder.join("bin").is_dir() {
            run(self
                .command(&format!("micromamba create -q -y -c conda-forge {packages} -p"))
                .arg(&folder))?;
        }
        self.folders.insert(0, folder.join("bin"));
        Ok(())
    }
}

pub fn run(command: &mut Command) -> Outcome {
    let name = Path::new(command.get_program()).file_name().unwrap_or_default();
    let line = [name]
        .into_iter()
        .chain(command.get_args())
        .map(|word| word.to_string_lossy())
        .collect::<Vec<_>>()
        .join(" ");
    eprintln!("$ {line}");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{line}` failed ({status})").into()),
        Err(error) => Err(format!("`{line}` could not start: {error}").into()),
    }
}
