// Runs a check in a scratch copy of its project, and judges what the agent did.
#pragma once

#include "agentlib/Agent.h"

namespace sadna::automation {

struct CheckRequest {
    bool isLive = false; // with the model, in place of the recorded replies
    QString model;       // over the file's own
    // These two are the caller's to give: no check file can.
    bool sandbox = true;
    QList<mcp::ServerConfig> mcpServers;
    std::shared_ptr<RunControl> control = std::make_shared<RunControl>();
};

struct Finding {
    enum class Verdict { Passed, Failed, Skipped };

    QString expectation;
    Verdict verdict = Verdict::Passed;
    QString reason;
};

struct CheckReport {
    QString path;
    std::optional<Error> error; // it could not be run
    QList<Finding> findings;
    QString conversationId; // empty for a replay that passed, which is not kept
    std::optional<Money> cost;
    qint64 durationMs = 0;

    qsizetype count(Finding::Verdict verdict) const { return std::ranges::count(findings, verdict, &Finding::verdict); }
    bool passed() const { return !error && count(Finding::Verdict::Failed) == 0; }
};

// Blocks.
CheckReport runCheck(const QString &path, const CheckRequest &request);

} // namespace sadna::automation
