// What a routine finds out for free, before it asks a model. Pre-checks are the user's own, and run unconfined.
#pragma once

#include "agentlib/automation/routines/Routine.h"
#include "agentlib/core/Redactor.h"

#include <QUrl>

namespace sadna::automation {

struct PrecheckResult {
    QString name;
    bool passed = false;
    QString summary;       // such as "HTTP 200 in 12 ms"
    QString details;       // the body, the output or the files, shortened
    bool isBroken = false; // it failed without finding anything out
};

PrecheckResult runPrecheck(const Precheck &check, const Variables &variables, const QString &project,
                           const Redactor &redactor, const Cancellation &cancellation);

// For the prompt.
QString precheckReport(const QList<PrecheckResult> &results);

Result<QUrl> httpAddress(const QString &text);

} // namespace sadna::automation
