#include "tests/support/EventScript.h"

#include <QJsonDocument>

namespace sadna::test {

EventScript::EventScript(const QString &project)
{
    add(ConversationStarted{.project = project});
}

void EventScript::add(const Payload &payload)
{
    m_state.apply({.seq = m_state.events().size() + 1, .timeMs = m_nowMs, .payload = payload, .line = m_line});
}

void EventScript::startRun(const QString &prompt)
{
    add(RunStarted{.model = "claude-sonnet-5-6"});
    add(Prompt{prompt});
}

QString EventScript::ask(const QString &tool, const QJsonObject &input, const Charge &charge)
{
    QString id = u"call_%1"_s.arg(m_state.steps().size());
    add(RequestStarted{"claude-sonnet-5-6"});
    wait(1000);
    add(Reply{.blocks = {{BlockKind::ToolUse, QString::fromUtf8(QJsonDocument(input).toJson()), id, tool}},
              .stopReason = StopReason::ToolUse,
              .charge = charge});
    return id;
}

QString EventScript::call(const QString &tool, const QJsonObject &input, const QList<FileChanged> &changes,
                          ToolFinished result)
{
    QString id = ask(tool, input, {.usage = {.input = 1000, .output = 100}, .cost = Money::fromUsd(0.01)});
    add(PermissionDecided{.callId = id, .allowed = true, .reason = "The mode allows it."});
    add(ToolStarted{id});
    wait(200);
    for (FileChanged change : changes) {
        change.callId = id;
        add(change);
    }
    result.callId = id;
    add(result);
    return id;
}

} // namespace sadna::test
