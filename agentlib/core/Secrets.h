// Named secrets in the system keychain, or in a dotenv-style file for machines and jobs that have none.
// These calls block: keep them off the GUI thread.
#pragma once

#include "agentlib/core/Error.h"

#include <QMap>

namespace sadna {

enum class SecretPlace { Keychain, KeyFile };

QString keyFilePath();

// Empty if there is no key file. A file that others can read, or a line that is not NAME=value, is an error.
Result<QMap<QString, QString>> readKeyFile();

// An empty value removes the entry. Other lines are kept.
Result<> writeKeyFileEntry(const QString &name, const QString &value);

// From the key file, else from the keychain. Empty if neither has it.
Result<QString> readSecret(const QString &name);

// Into the keychain or, where none answers, the key file.
Result<SecretPlace> writeSecret(const QString &name, const QString &value);

Result<> deleteSecret(const QString &name);

} // namespace sadna
