#include "agentlib/core/ConversationState.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"

namespace sadna {
namespace {

StepStatus stepStatus(ToolStatus status)
{
    switch (status) {
    case ToolStatus::Done:
        return StepStatus::Done;
    case ToolStatus::Failed:
        return StepStatus::Failed;
    case ToolStatus::Denied:
        return StepStatus::Denied;
    case ToolStatus::Interrupted:
        break;
    }
    return StepStatus::Interrupted;
}

Step callStep(const Block &block)
{
    Step step{.kind = Step::Kind::Call,
              .callId = block.callId,
              .toolName = block.toolName,
              .input = parseJsonObject(block.text.toUtf8()).value_or(QJsonObject())};
    const QJsonValue arguments = step.input.value("arguments"_L1);
    if (step.toolName == dispatchToolName && step.input.value("name"_L1).isString() &&
        (arguments.isObject() || step.input.size() == 1)) {
        step.toolName = step.input.value("name"_L1).toString();
        step.input = arguments.toObject();
    }
    return step;
}

void beginWait(Step &step, qint64 timeMs)
{
    step.waits.append(TimeSpan{timeMs});
    step.status = StepStatus::Waiting;
}

void endWait(Step &step, qint64 timeMs)
{
    if (step.status != StepStatus::Waiting)
        return;
    step.pending.reset();
    step.question.reset();
    step.waits.last().endMs = timeMs;
    step.status = step.time.startMs ? StepStatus::Running : StepStatus::Queued;
}

} // namespace

void ConversationState::applyAll(QList<Event> events)
{
    for (Event &event : events)
        apply(std::move(event));
}

void ConversationState::apply(Event next)
{
    const Event &event = m_events.emplace_back(std::move(next));
    m_stepOfEvent.append(-1);
    m_rewound.append(false);
    m_clock.apply(event);
    if (event.line.isEmpty()) {
        applyToRun(event);
        applyToMemory(event);
    }
    std::visit(Overloaded{
                   [&](const GrantRevoked &revoked) { m_grants.removeAll(revoked.rule); },
                   [&](const RequestStarted &request) {
                       m_stepOfEvent.last() = m_steps.size();
                       addStep({.status = StepStatus::Running, .time = {event.timeMs}, .model = request.model}, event);
                   },
                   [&](const Reply &reply) { applyReply(event, reply); },
                   [&](const RequestFailed &failed) {
                       if (Step *step = endRequest(event, StepStatus::Failed, failed.charge))
                           step->failure = failed.error.message;
                   },
                   [&](const auto &other) {
                       if constexpr (requires { other.callId; })
                           applyToCall(event, other.callId);
                   },
               },
               event.payload);
    if (const qsizetype index = m_stepOfEvent.last(); index >= 0 && !m_steps.at(index).isOpen())
        m_openSteps.removeOne(index);
}

void ConversationState::applyToRun(const Event &event)
{
    if (const auto *run = event.as<RunStarted>()) {
        m_lastRun = *run;
    } else if (const auto *prompt = event.as<Prompt>()) {
        m_promptSeq = event.seq;
        if (m_title.isEmpty())
            m_title = titleFromPrompt(prompt->text);
    } else if (event.as<Compacted>()) {
        m_compactedEvents = m_events.size() - 1;
    } else if (event.as<Rewound>()) {
        rewind();
    }
    if (event.as<Rewound>() || event.as<FilesRestored>())
        m_lastUndoSeq = event.seq;
}

void ConversationState::forgetCompacted()
{
    if (m_compactedEvents == 0 || !m_openSteps.isEmpty())
        return;
    const qsizetype events = std::exchange(m_compactedEvents, 0);
    m_forgottenEvents += events;
    const qsizetype steps =
        std::ranges::upper_bound(std::as_const(m_steps), m_forgottenEvents, {}, &Step::firstSeq) - m_steps.cbegin();
    m_events = m_events.sliced(events);
    m_rewound = m_rewound.sliced(events);
    m_stepOfEvent = m_stepOfEvent.sliced(events);
    m_steps = m_steps.sliced(steps);
    for (qsizetype &index : m_stepOfEvent)
        index = std::max<qsizetype>(index - steps, -1);
    const QHash<QString, qsizetype> calls = std::exchange(m_callIndexes, {});
    for (const auto &[callId, index] : calls.asKeyValueRange()) {
        if (index < steps)
            m_forgottenCalls.insert(qHash(callId));
        else
            m_callIndexes.insert(callId, index - steps);
    }
}

bool ConversationState::mayHaveHadCall(const QString &callId) const
{
    return m_callIndexes.contains(callId) || m_forgottenCalls.contains(qHash(callId));
}

const Step *ConversationState::call(const QString &callId) const
{
    const qsizetype index = indexOfCall(callId);
    return index < 0 ? nullptr : &m_steps[index];
}

const Step *ConversationState::waitingStep() const
{
    for (const qsizetype index : m_openSteps) {
        if (m_steps[index].status == StepStatus::Waiting)
            return &m_steps[index];
    }
    return nullptr;
}

Step *ConversationState::touch(qsizetype index, const Event &event)
{
    if (index < 0)
        return nullptr;
    m_stepOfEvent.last() = index;
    m_steps[index].lastSeq = event.seq;
    return &m_steps[index];
}

void ConversationState::addStep(Step step, const Event &event)
{
    step.firstSeq = step.lastSeq = event.seq;
    step.promptSeq = m_promptSeq;
    step.line = event.line;
    m_openSteps.append(m_steps.size());
    m_steps.append(std::move(step));
}

Step *ConversationState::endRequest(const Event &event, StepStatus status, const Charge &charge)
{
    m_spending += charge;
    m_unreported += charge.unreported;
    const auto open = std::ranges::find_if(m_openSteps, [&](qsizetype index) {
        return m_steps.at(index).kind == Step::Kind::Request && m_steps.at(index).line == event.line;
    });
    Step *step = touch(open == m_openSteps.end() ? -1 : *open, event);
    if (step) {
        step->status = status;
        step->time.endMs = event.timeMs;
        step->charge = charge;
        // A parent comes before its steps, so this ends even in a forged log.
        for (qsizetype child = *open, parent = indexOfCall(step->parentCallId()); parent >= 0 && parent < child;
             child = std::exchange(parent, indexOfCall(m_steps[parent].parentCallId())))
            m_steps[parent].nested += charge;
    }
    return step;
}

void ConversationState::applyReply(const Event &event, const Reply &reply)
{
    const bool interrupted = reply.stopReason == StopReason::Interrupted;
    endRequest(event, interrupted ? StepStatus::Interrupted : StepStatus::Done, reply.charge);

    for (const Block &block : reply.blocks) {
        if (block.kind != BlockKind::ToolUse)
            continue;
        m_callIndexes.insert(block.callId, m_steps.size());
        addStep(callStep(block), event);
    }
}

void ConversationState::applyToCall(const Event &event, const QString &callId)
{
    Step *step = touch(indexOfCall(callId), event);
    if (!step)
        return;
    if (const auto *asked = event.as<PermissionAsked>()) {
        step->pending = *asked;
        beginWait(*step, event.timeMs);
    } else if (const auto *question = event.as<QuestionAsked>()) {
        step->question = *question;
        beginWait(*step, event.timeMs);
    } else if (event.as<QuestionAnswered>()) {
        endWait(*step, event.timeMs);
    } else if (const auto *decided = event.as<PermissionDecided>()) {
        endWait(*step, event.timeMs);
        step->decisions.append(*decided);
        m_grants += decided->granted;
    } else if (event.as<ToolStarted>()) {
        step->status = StepStatus::Running;
        step->time.startMs = event.timeMs;
    } else if (const auto *changed = event.as<FileChanged>()) {
        step->changes.append(*changed);
    } else if (const auto *finished = event.as<ToolFinished>()) {
        endWait(*step, event.timeMs);
        step->status = stepStatus(finished->status);
        step->result = *finished;
        step->time = {step->time.startMs ? step->time.startMs : event.timeMs, event.timeMs};
    }
}

// What the agent knows and where it stands, all of which a rewind takes back.
void ConversationState::applyToMemory(const Event &event)
{
    if (const auto *started = event.as<ConversationStarted>()) {
        m_start = *started;
        m_workingDirectory = started->project;
    } else if (const auto *compacted = event.as<Compacted>()) {
        m_notes.clear(); // so that they are given again
        m_contextTokens = compacted->tokensAfter;
    } else if (const auto *note = event.as<Note>()) {
        m_notes.insert(note->topic, note->text);
    } else if (const auto *reply = event.as<Reply>(); reply && reply->charge.usage.prompt() > 0) {
        m_contextTokens = reply->charge.usage.prompt() + reply->charge.usage.output;
    } else if (const auto *finished = event.as<ToolFinished>()) {
        if (!finished->seenPath.isEmpty())
            m_seenFiles.insert(finished->seenPath, finished->seenHash);
        if (!finished->workingDirectory.isEmpty())
            m_workingDirectory = finished->workingDirectory;
    }
}

void ConversationState::rewind()
{
    m_rewound.fill(true);
    for (qint64 seq = m_events.size(); seq > 0;) {
        m_rewound[seq - 1] = false;
        const auto *rewound = m_events.at(seq - 1).as<Rewound>();
        seq = rewound ? std::min(std::max<qint64>(rewound->toSeq, 1), seq - 1) : seq - 1;
    }
    m_notes.clear();
    m_seenFiles.clear();
    m_contextTokens = 0;
    for (const Event &event : std::as_const(m_events)) {
        if (!isRewound(event.seq) && event.line.isEmpty())
            applyToMemory(event);
    }
}

QString titleFromPrompt(const QString &prompt)
{
    return firstLine(prompt, 80);
}

QString callSubject(const Step &call, const QString &project)
{
    constexpr qsizetype longest = 300;
    for (const auto key : {"file_path"_L1, "notebook_path"_L1}) {
        if (call.input[key].isString())
            return firstLine(displayPath(call.input[key].toString(), project), longest);
    }
    for (const auto key : {"command"_L1, "pattern"_L1, "query"_L1, "url"_L1, "description"_L1, "skill"_L1, "plan"_L1}) {
        if (call.input[key].isString())
            return firstLine(call.input[key].toString(), longest);
    }
    if (const QJsonValue question = call.input["questions"_L1][0]; question.isObject())
        return firstLine(question["header"_L1].toString(question["question"_L1].toString()), longest);
    for (const auto &each : call.input["todos"_L1].toArray()) {
        const QJsonObject todo = each.toObject();
        if (todo["status"_L1] != "completed"_L1)
            return firstLine(todo["content"_L1].toString(), longest);
    }
    if (call.input.isEmpty() || call.input.contains("todos"_L1))
        return {};
    return firstLine(QString::fromUtf8(compactJson(call.input)), longest);
}

QString displayPath(const QString &path, const QString &project)
{
    return path.startsWith(project + u'/') ? path.mid(project.size() + 1) : path;
}

} // namespace sadna
