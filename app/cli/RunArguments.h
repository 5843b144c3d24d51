// The options of `sadna-cli run`.
#pragma once

#include "agentlib/AgentOptions.h"

#include <QCommandLineParser>

namespace sadna::cli {

enum class OutputFormat { Text, Json, StreamJson };

struct RunArguments {
    QString prompt;
    std::optional<QString> resumeId;
    bool continuesLatest = false;
    OutputFormat format = OutputFormat::Text;
    AgentOptions options;
};

Result<RunArguments> parseRunArguments(QCommandLineParser &parser, const QStringList &arguments);

} // namespace sadna::cli
