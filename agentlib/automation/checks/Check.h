// A test of an agent by structure, as its file describes it. docs/checks.md has the format.
#pragma once

#include "agentlib/AgentOptions.h"

namespace sadna::automation {

// Stands for the scratch copy's path, in prompts and in the input of recorded calls.
inline constexpr QLatin1StringView projectPlaceholder("{{project}}");

struct RecordedReply;

struct RecordedCall {
    QString id; // unique in the check
    int line = 0;
    QString tool;
    QJsonObject input;
    ToolStatus status = ToolStatus::Done;
    bool isRefused = false;             // a person said no, so the replay does too
    std::vector<RecordedReply> replies; // to the requests that the call made, as for a subagent
};

struct RecordedReply {
    QString text;
    std::vector<RecordedCall> calls;
};

struct ExpectedFile {
    QString pattern;
    QStringList texts;
};

struct Expectations {
    QStringList tools;
    QStringList noTools;
    QStringList keywords;
    QStringList noKeywords;
    std::optional<double> maxCostUsd;
    qint64 minCalls = 0;
    QList<ExpectedFile> files;
    QStringList noFiles;
};

struct Check {
    QString project; // resolved; empty: the scratch folder starts empty
    bool copiesIgnoredFiles = false;
    QMap<QString, std::optional<QByteArray>> setUp; // by relative path; empty: removed
    QStringList prompts;
    AgentOptions agent;
    Expectations expect;
    std::vector<RecordedReply> replies;
};

// The error names the file and the line.
Result<Check> readCheck(const QString &path);
Result<Check> parseCheck(const QString &text, const QString &folder);

} // namespace sadna::automation
