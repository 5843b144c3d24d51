#include "tests/support/TempStore.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/store/StoreTasks.h"

namespace sadna::test {
namespace {

const QString sampleModel = "claude-sonnet-5-6";

void storeSampleEdit(ConversationWriter &writer, const QString &project)
{
    const QByteArray before = "def format_phone(raw):\n    return raw\n";
    const QByteArray after = "def format_phone(raw):\n    return raw.removeprefix(\"+972\")\n";
    const QString path = project + "/src/phone.py";
    const Access access{AccessKind::Edit, path};
    must(writer.append(
        {RequestStarted{sampleModel},
         callReply("edit", "Edit", {{"file_path", path}, {"old_string", "raw\n"}, {"new_string", "raw.removeprefix…"}}),
         PermissionAsked{"edit", access, "The mode asks before edits.", {}, {"Edit(src/**)"}},
         PermissionDecided{"edit", access, true, Decider::User, "Allowed by you.", {"Edit(src/**)"}},
         ToolStarted{"edit"},
         FileChanged{"edit", path, FileVersion{sha256(before), 0100644}, FileVersion{sha256(after), 0100644}, 1, 1},
         ToolFinished{.callId = "edit", .text = "Edited.", .summary = "+1 −1"}},
        Database::Durability::Committed, {before, after}));
}

} // namespace

TempStore::TempStore()
{
    storePool()->waitForDone();
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
}

TempStore::~TempStore()
{
    storePool()->waitForDone();
    qunsetenv("XDG_DATA_HOME");
}

Store &TempStore::operator*()
{
    if (!m_store)
        m_store = must(Store::open());
    return *m_store;
}

QString TempStore::write(const QString &name, const QByteArray &content) const
{
    must(savePrivateFile(path(name), content));
    return path(name);
}

QVariant TempStore::sql(const QString &statement)
{
    static QByteArrayList kept; // the database knows a statement by its address
    return must((*this)->database().value(kept.emplace_back(statement.toLatin1()).constData()));
}

QString databasePath()
{
    return dataFolder() + "/sadna.db";
}

QString fixturePath(const QString &name)
{
    return SADNA_SOURCE_DIR "/tests/fixtures/" + name;
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Charge chargeOf(double usd)
{
    return {.usage = {.input = 1000, .output = 100, .cacheRead = 500},
            .cost = Money::fromUsd(usd),
            .cacheSaving = Money::fromUsd(0.001)};
}

Reply textReply(const QString &text, const Charge &charge)
{
    return {.blocks = {{BlockKind::Text, text}}, .charge = charge};
}

Reply callReply(const QString &callId, const QString &tool, const QJsonObject &input)
{
    return {.blocks = {{BlockKind::ToolUse, QString::fromUtf8(compactJson(input)), callId, tool}},
            .stopReason = StopReason::ToolUse,
            .charge = chargeOf(0.01)};
}

QString storeEvents(Store &store, const QList<Payload> &payloads, const QString &project)
{
    QString id = newConversationId();
    must(must(ConversationWriter::open(store, id))->append(QList<Payload>{ConversationStarted{project}} + payloads));
    return id;
}

QString storeExchange(Store &store, const QString &prompt, const QString &reply, const QString &project)
{
    return storeEvents(
        store, {RunStarted{sampleModel}, Prompt{prompt}, RequestStarted{sampleModel}, textReply(reply), RunEnded{}},
        project);
}

QString storeSample(Store &store, const QString &project)
{
    QString id = newConversationId();
    const auto writer = must(ConversationWriter::open(store, id));
    const RequestStarted request{sampleModel};
    must(writer->append(
        {ConversationStarted{project, "You are a coding agent."}, RunStarted{sampleModel},
         Prompt{"The phone tests fail.\nתקן את המסמכים בבקשה"}, Note{"date", "Today is Monday."}, request,
         RequestFailed{.error = {"Overloaded", ErrorKind::Overloaded}, .charge = {.cost = Money()}, .retryInMs = 500},
         ItemsDropped{"An image was refused."}, request, callReply("test", "Bash", {{"command", "pytest -q tests/"}}),
         ToolStarted{"test"}, Notice{"The sandbox has no network.", "test"},
         ToolFinished{"test", ToolStatus::Failed, u"\x1b[31mFAILED\x1b[0m test_phone\n"_s.repeated(800), "exit 1"},
         request, callReply("env", "Read", {{"file_path", project + "/.env"}}),
         PermissionDecided{"env", {AccessKind::Read, project + "/.env"}, false, Decider::Paths, "It is hidden."},
         ToolFinished{"env", ToolStatus::Denied, "It is hidden."}}));
    storeSampleEdit(*writer, project);
    must(writer->append({request, callReply("agent", "Agent", {{"prompt", "Review it."}}), ToolStarted{"agent"}}));
    must(writer->append({request, textReply("A subagent's remark.")}, Database::Durability::Committed, {}, "agent"));
    must(writer->append({QuestionAsked{"agent", "Go on?"}, QuestionAnswered{"agent", QuestionAction::Accept},
                         ToolFinished{.callId = "agent", .text = "Fine."}, request,
                         textReply("The prefix is now stripped."), RunEnded{}}));
    const qint64 firstRunEnd = writer->state().events().size();
    must(writer->append({RunStarted{sampleModel}, Prompt{"A wrong turn"}, Compacted{"We fixed the phone."}, request,
                         textReply("Never mind."), RunEnded{}, Rewound{firstRunEnd}, GrantRevoked{"Edit(src/**)"},
                         FilesRestored{"Took nothing back."}}));
    return id;
}

QString storeLongConversation(Store &store, qsizetype events)
{
    QList<Payload> payloads = {RunStarted{sampleModel}, Prompt{"Check every module"}};
    for (int number = 0; payloads.size() < events - 2; ++number) {
        const QString id = u"call_%1"_s.arg(number);
        const QString command = u"pytest tests/test_module_%1.py"_s.arg(number);
        payloads += {RequestStarted{sampleModel}, callReply(id, "Bash", {{"command", command}}),
                     PermissionDecided{id, {AccessKind::Command, command}, true}, ToolStarted{id},
                     ToolFinished{.callId = id, .text = "3 passed in 0.02s"}};
    }
    return storeEvents(store, payloads << RunEnded{});
}

} // namespace sadna::test
