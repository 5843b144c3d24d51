// The fold over a conversation's events that the loop, the window and the CLI share.
#pragma once

#include "agentlib/core/WorkClock.h"

#include <QHash>
#include <QSet>

namespace sadna {

enum class StepStatus { Queued, Waiting, Running, Done, Failed, Denied, Interrupted };

struct TimeSpan {
    qint64 startMs = 0; // 0: not yet
    qint64 endMs = 0;   // 0: still going
};

// A model request or a tool call.
struct Step {
    enum class Kind { Request, Call };

    Kind kind = Kind::Request;
    StepStatus status = StepStatus::Queued;
    qint64 firstSeq = 0;  // RequestStarted, or the Reply that asked for the call
    qint64 lastSeq = 0;   // the latest event about it
    qint64 promptSeq = 0; // the prompt that it serves
    TimeSpan time;
    QString line; // see Event

    // Of a request:
    QString model;
    std::optional<Charge> charge;
    QString failure;

    // Of a call:
    QString callId;
    QString toolName;
    QJsonObject input;
    QList<TimeSpan> waits;                  // for the user
    std::optional<PermissionAsked> pending; // set while the status is Waiting; lastSeq identifies the question
    std::optional<QuestionAsked> question;  // or this one
    QList<PermissionDecided> decisions;     // the call's own, then any that it raised while running
    QList<FileChanged> changes;
    std::optional<ToolFinished> result;
    Spending nested; // by the requests made for it

    // The call that this step serves, as part of a subagent or a search; empty for a step of the conversation itself.
    QString parentCallId() const { return line.section(u'/', 0, 0); }
    bool isCompaction() const { return line.endsWith(compactionLine); }
    bool isOpen() const { return status <= StepStatus::Running; }
};

} // namespace sadna

Q_DECLARE_TYPEINFO(sadna::Step, Q_RELOCATABLE_TYPE);

namespace sadna {

class ConversationState
{
public:
    void apply(Event next);
    void applyAll(QList<Event> events);

    const QList<Event> &events() const { return m_events; }
    qint64 lastSeq() const { return m_forgottenEvents + m_events.size(); }

    const QList<Step> &steps() const { return m_steps; }
    qsizetype indexOfCall(const QString &callId) const { return m_callIndexes.value(callId, -1); }
    const Step *call(const QString &callId) const;
    // Also true of a forgotten call, and very rarely of an id that only shares its hash with one.
    bool mayHaveHadCall(const QString &callId) const;

    // The step that an applied event is about, or -1. A Reply is about its request; its calls follow that step.
    qsizetype stepIndexOf(const Event &event) const { return m_stepOfEvent.value(indexOf(event.seq), -1); }

    // What requests start with. An imported conversation has no system prompt until its first run gives it one.
    const ConversationStarted &start() const { return m_start; }
    QString project() const { return m_start.project; }
    QString title() const { return m_title; }
    const RunStarted &lastRun() const { return m_lastRun; }
    bool isRunOpen() const { return m_clock.isRunOpen(); }
    const WorkClock &clock() const { return m_clock; }
    // The first, if subagents ask at the same time.
    const Step *waitingStep() const;
    const QList<qsizetype> &openSteps() const { return m_openSteps; }

    // The event is no longer part of the conversation that the model sees.
    bool isRewound(qint64 seq) const { return m_rewound.value(indexOf(seq)); }

    // Of the latest Rewound or FilesRestored; 0 if there is none.
    qint64 lastUndoSeq() const { return m_lastUndoSeq; }

    const Spending &spending() const { return m_spending; }
    Money unreported() const { return m_unreported; }        // see Charge
    qint64 contextTokens() const { return m_contextTokens; } // prompt and output of the last reply

    const QStringList &grants() const { return m_grants; }
    QString lastNote(const QString &topic) const { return m_notes.value(topic); }
    QString seenHash(const QString &path) const { return m_seenFiles.value(path); }
    QString workingDirectory() const { return m_workingDirectory; }

    // Drops the events and steps from before the last compaction, and keeps the sums and what the agent knows. For a
    // holder that shows and rewinds nothing: events() no longer starts at seq 1.
    void forgetCompacted();

private:
    qsizetype indexOf(qint64 seq) const { return seq - 1 - m_forgottenEvents; }

    Step *touch(qsizetype index, const Event &event);
    void addStep(Step step, const Event &event);
    Step *endRequest(const Event &event, StepStatus status, const Charge &charge);
    void applyReply(const Event &event, const Reply &reply);
    void applyToCall(const Event &event, const QString &callId);
    void applyToMemory(const Event &event);
    void applyToRun(const Event &event);
    void rewind();

    QList<Event> m_events;
    QList<qsizetype> m_stepOfEvent;
    QList<bool> m_rewound;
    QList<Step> m_steps;
    QHash<QString, qsizetype> m_callIndexes;
    QList<qsizetype> m_openSteps;
    qsizetype m_compactedEvents = 0;
    qsizetype m_forgottenEvents = 0;
    QSet<size_t> m_forgottenCalls; // hashes of their ids

    qint64 m_promptSeq = 0;
    qint64 m_lastUndoSeq = 0;
    ConversationStarted m_start;
    QString m_title;
    RunStarted m_lastRun;
    WorkClock m_clock;
    Spending m_spending;
    Money m_unreported;

    qint64 m_contextTokens = 0;
    QStringList m_grants;
    QHash<QString, QString> m_notes;
    QHash<QString, QString> m_seenFiles;
    QString m_workingDirectory;
};

// The first line of a prompt, shortened.
QString titleFromPrompt(const QString &prompt);

// What a call is about, on one line: its command, pattern, or path relative to the project.
QString callSubject(const Step &call, const QString &project);

// A path relative to the project if it lies inside, else unchanged.
QString displayPath(const QString &path, const QString &project);

} // namespace sadna
