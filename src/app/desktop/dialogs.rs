//! The desktop's file dialogs, and reading and writing the files that they name.

use std::fs;
use std::path::Path;

use crate::content::limits::MAX_ZIP_BYTES;
use crate::files::{read_at_most, write_atomically};
use crate::ui::{FileArrived, FileDone, FileFailure, FileKind, FileRequest};

/// A file that the player has picked or dropped.
pub fn read(kind: FileKind, path: &Path) -> FileArrived {
    let name = path.file_name().unwrap_or_default().display().to_string();
    match read_at_most(path, MAX_ZIP_BYTES) {
        Ok(bytes) => FileArrived::Read { kind, name, bytes },
        Err(error) => {
            FileArrived::Failed(FileFailure::Read { path: path.display().to_string(), cause: error.to_string() })
        }
    }
}

fn write(path: &Path, bytes: &[u8]) -> FileArrived {
    match path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| write_atomically(path, bytes)) {
        Ok(()) => FileArrived::Done(FileDone::Saved { path: path.display().to_string() }),
        Err(error) => {
            FileArrived::Failed(FileFailure::Write { path: path.display().to_string(), cause: error.to_string() })
        }
    }
}

/// Waits for the player if it has to. `exports` is where a file goes without a dialog. `None` if there is no file in it.
pub fn carry_out(request: FileRequest, exports: &Path) -> Option<FileArrived> {
    let answer = match &request {
        FileRequest::PickFile(kind) => rfd::FileDialog::new().pick_file().map(|path| read(*kind, &path)),
        FileRequest::SaveFile { name, bytes } => {
            rfd::FileDialog::new().set_file_name(name).save_file().map(|path| write(&path, bytes))
        }
        FileRequest::KeepFile { name, bytes } => {
            let mut paths = (1..).map(|number| exports.join(format!("{number}-{name}")));
            paths.find(|path| !path.exists()).map(|path| write(&path, bytes))
        }
        FileRequest::Copy { .. } => return None,
    };
    Some(answer.unwrap_or(FileArrived::Unanswered(request)))
}
