// What the commands that export a conversation share.
#pragma once

#include "agentlib/audit/Export.h"
#include "app/cli/Command.h"

namespace sadna::cli {

// The whole of such a command. The first of the formats is the default.
Result<ExitStatus> runExport(QCommandLineParser &parser, const QStringList &arguments,
                             const QList<std::pair<QString, ExportFormat>> &formats);

// Prints a file's content, and fails if it did not all arrive.
Result<ExitStatus> printFile(const QByteArray &bytes);

} // namespace sadna::cli
