#include "tests/ui/chat/ChatFixture.h"

#include "tests/ui/chat/ShownLog.h"

#include <QApplication>

namespace sadna::test {

ChatFixture::ChatFixture()
{
    options.connection = {.baseUrl = api.url(), .apiKey = "dummy"};
    QObject::connect(&pane, &ChatPane::sendRequested, [this](const Prompt &prompt, const SettingsOverrides &choices) {
        RunOptions chosen = options;
        chosen.settings = choices;
        session().send(prompt, chosen);
    });
    QObject::connect(&pane, &ChatPane::compactRequested,
                     [this](const QString &focus) { session().compact(focus, options); });
    pane.setSession(Session::create(project.root(), &pane));
    pane.resize(700, 760);
    pane.show();
    pane.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&pane));
    pane.setFocus();
    drive(&pane);
}

ChatFixture::~ChatFixture()
{
    QCOMPARE(api.rejections(), QStringList());
}

QString ChatFixture::chatText() const
{
    return allText(*find<TranscriptView>()->transcript());
}

bool ChatFixture::hasEndedWith(const QString &words) const
{
    return !session().isRunning() && chatText().contains(words);
}

void ChatFixture::keys(const char *text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void ChatFixture::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

void ChatFixture::send(const char *prompt, const QList<ApiReply> &script)
{
    api.append(script);
    keys(prompt);
    press(Qt::Key_Return);
}

} // namespace sadna::test
