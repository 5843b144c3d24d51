#include "tests/benchmarks/StoredWork.h"

#include "agentlib/core/Hash.h"
#include "tests/support/TempStore.h"

#include <QAction>

namespace sadna::test {
namespace {

constexpr auto workModel = "claude-sonnet-5-6";

QList<Payload> callEvents(const QString &id, const QString &tool, const QJsonObject &input, ToolFinished result,
                          std::optional<FileChanged> change = {})
{
    QList<Payload> payloads = {RequestStarted{workModel}, callReply(id, tool, input),
                               PermissionDecided{.callId = id, .allowed = true}, ToolStarted{id}};
    if (change) {
        change->callId = id;
        payloads.append(*change);
    }
    result.callId = id;
    return payloads << result;
}

FileChanged changeOf(const QString &path, const QByteArray &before, const QByteArray &after)
{
    return {.path = path, .before = FileVersion{sha256(before), 0100644}, .after = FileVersion{sha256(after), 0100644}};
}

} // namespace

void storeConversations(int count, int requests)
{
    const std::unique_ptr<Store> store = must(Store::open());
    for (int number = 0; number < count; ++number) {
        QList<Payload> payloads = {RunStarted{workModel}, Prompt{u"Mend the module number %1"_s.arg(number)}};
        for (int request = 0; request < requests; ++request)
            payloads += {RequestStarted{workModel}, textReply(u"Part %1 of it works."_s.arg(request))};
        storeEvents(*store, payloads << RunEnded{}, u"/work/project%1"_s.arg(number % 25));
    }
}

QString StoredWork::store(const QList<Payload> &payloads, const QByteArrayList &blobs) const
{
    const std::unique_ptr<Store> opened = must(Store::open());
    QString id = newConversationId();
    must(must(ConversationWriter::open(*opened, id))
             ->append(QList<Payload>{ConversationStarted{project.root()}} + payloads, Database::Durability::Committed,
                      blobs));
    return id;
}

QString StoredWork::storeWork(int messages) const
{
    constexpr int messagesPerPrompt = 10;
    const QByteArray code = QByteArray("def total(items):\n    return sum(items)\n\n").repeated(10);
    const QByteArray edited = code + "print(total([1, 2]))\n";
    QList<Payload> payloads;
    for (int number = 0; number < messages / messagesPerPrompt; ++number) {
        const QString path = project.path(u"src/module_%1.py"_s.arg(number));
        const auto id = [number](const char *call) { return call + QString::number(number); };
        payloads += {RunStarted{workModel}, Prompt{u"Mend module %1"_s.arg(number)}};
        payloads += callEvents(id("test"), "Bash", {{"command", "pytest -q"}}, {.text = "1 failed, 2 passed"});
        payloads += callEvents(id("read"), "Read", {{"file_path", path}}, {.text = "def total(items):"});
        payloads +=
            callEvents(id("edit"), "Edit", {{"file_path", path}}, {.text = "Edited."}, changeOf(path, code, edited));
        payloads += callEvents(id("again"), "Bash", {{"command", "pytest -q"}}, {.text = "3 passed"});
        payloads +=
            {RequestStarted{workModel}, textReply("It now **prints** the `total`, and the tests pass."), RunEnded{}};
    }
    return store(payloads, {code, edited});
}

QString StoredWork::storeCall(const QString &tool, const ToolFinished &result, const QByteArray &before,
                              const QByteArray &after) const
{
    const std::optional<FileChanged> change =
        before == after ? std::nullopt : std::optional(changeOf(project.path("huge.py"), before, after));
    return store(QList<Payload>{RunStarted{workModel}, Prompt{"Generate it"}} +
                     callEvents("call", tool, {{"command", "./generate"}}, result, change) + QList<Payload>{RunEnded{}},
                 {before, after});
}

void StoredWork::startWarm()
{
    const QString id = storeWork(20);
    start();
    timeOpening(id);
}

void StoredWork::resume(const QString &id) const
{
    window().takeOver({.resumeId = id});
}

bool StoredWork::shows(const QString &id) const
{
    const Session *current = window().sessions().current();
    return current && current->id() == id && current->isLoaded() && rowCount("timeline") > 0;
}

Timing StoredWork::timeOpening(const QString &id) const
{
    return timeWindow([&] { resume(id); }, [&] { return shows(id); });
}

Timing StoredWork::timeRun(const QList<ApiReply> &replies)
{
    api.append(replies);
    type("prompt", "Go on");
    waitForRest();
    const Timing timing = timeAction("sendAction", [this] { return api.repliesLeft() == 0 && !session().isRunning(); });
    if (waitForEnd() != Outcome::Completed)
        qFatal("The run did not complete.");
    return timing;
}

Timing StoredWork::timeAction(const QString &action, const std::function<bool()> &isShown) const
{
    auto *target = find<QAction>(action);
    if (!target->isEnabled())
        qFatal("The action %s is disabled.", qPrintable(action));
    return timeWindow([target] { target->trigger(); }, isShown);
}

Timing StoredWork::timeKey(const QString &widget, Qt::Key key, int times) const
{
    return timeEach(times, [target = find<QWidget>(widget), key] { QTest::keyClick(target, key); });
}

Timing StoredWork::timeTyping(const QString &input, const QString &text) const
{
    qsizetype next = 0;
    return timeEach(int(text.size()),
                    [&, target = find<QWidget>(input)] { QTest::keyClick(target, text[next++].toLatin1()); });
}

int StoredWork::rowCount(const QString &list) const
{
    return find<QAbstractItemView>(list)->model()->rowCount();
}

} // namespace sadna::test
