#include "agentlib/store/StoreTasks.h"
#include "tests/support/TempStore.h"
#include "tests/ui/chat/ChatFixture.h"

#include <QAction>
#include <QSemaphore>

using namespace sadna;
using namespace sadna::test;

class PreviewTest : public QObject
{
    Q_OBJECT

private slots:
    void theEndOfALongConversationShowsBeforeTheRestIsRead()
    {
        ChatFixture chat;
        QList<Payload> payloads;
        for (int number = 1; number <= 200; ++number)
            payloads += {RunStarted{"model"}, Prompt{u"Question %1?"_s.arg(number)}, RequestStarted{"model"},
                         textReply(u"Answer %1."_s.arg(number)), RunEnded{}};
        const QString id = storeEvents(*must(Store::open()), payloads, chat.project.root());

        const auto mayRead = std::make_shared<QSemaphore>();
        storePool()->start([mayRead] { mayRead->acquire(); });
        QSemaphoreReleaser held(*mayRead);
        chat.pane.setSession(Session::open(id, chat.project.root(), &chat.pane));
        EVENTUALLY(chat.chatText().contains("Answer 200."));
        QVERIFY(!chat.session().isLoaded() && !chat.chatText().contains("Question 1?"));
        ChatFixture::keys("More");
        QVERIFY(!chat.pane.findChild<QAction *>("sendAction")->isEnabled());

        held = {};
        EVENTUALLY(chat.session().isLoaded());
        QVERIFY(chat.chatText().contains("Question 1?") && chat.chatText().contains("Answer 200."));
        QVERIFY(chat.pane.findChild<QAction *>("sendAction")->isEnabled());
    }
};

SADNA_TEST(PreviewTest)
#include "PreviewTest.moc"
