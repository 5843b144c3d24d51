// The options of `sadna-cli run`.
#pragma once

#include "agentlib/loop/RunOptions.h"

#include <QCommandLineParser>

namespace sadna::cli {

enum class OutputFormat { Text, Json, StreamJson };

struct RunArguments {
    QString prompt;
    QString project; // resolved
    bool namesProject = false;
    std::optional<QString> resumeId;
    bool continuesLatest = false;
    OutputFormat format = OutputFormat::Text;
    RunOptions options;
};

Result<RunArguments> parseRunArguments(QCommandLineParser &parser, const QStringList &arguments);

} // namespace sadna::cli
