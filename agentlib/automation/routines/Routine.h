// A saved agent, as its file describes it. docs/routines.md has the format.
#pragma once

#include "agentlib/AgentOptions.h"
#include "agentlib/automation/routines/Condition.h"

#include <QRegularExpression>

namespace sadna::automation {

using Variables = QMap<QString, QString>;

struct Precheck {
    enum class Kind { Http, Command, Files };

    Kind kind = Kind::Http;
    QString target; // the address, the command line or the pattern
    QString name;
    qint64 status = 0;       // 0: any from 200 to 299
    qint64 maxLatencyMs = 0; // 0: any
    qint64 timeoutSeconds = 0;
    QRegularExpression failsOn; // over the body or the output; empty: nothing does
};

enum class SkipRule { Never, WhenAllPass, WhenAnyFails };

struct Stage {
    QString prompt;
    AgentOptions agent;
};

struct Escalation {
    Condition when;
    Stage stage;
};

struct Alerting {
    Condition when;
    QString message; // empty: the answer itself
    QString webhook; // an address, or $NAME of a secret that holds one
    bool desktop = false;
    bool onFailure = true;
    bool onUnparsedOutput = true;
};

struct Routine {
    QString description;
    QString project; // as written
    QString schedule;
    Variables variables;
    QStringList requiredVariables;
    QList<Precheck> prechecks;
    SkipRule skipModel = SkipRule::Never;
    AgentOptions agent;
    QList<Stage> stages; // at least one
    std::optional<Escalation> escalation;
    Alerting alert;
    QStringList neverLose;
    qint64 breakerFailures = 3;
    qint64 breakerPauseMinutes = 60;
};

// The error starts with the line.
Result<Routine> parseRoutine(const QString &text);

// The words of skip_model and the keys that start a pre-check, in the order of the enumerators.
QStringList skipRuleNames();
QStringList precheckKindNames();

} // namespace sadna::automation
