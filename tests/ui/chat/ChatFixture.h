// The chat pane alone, with a real session against the strict server.
#pragma once

#include "tests/ui/WindowFixture.h"
#include "ui/chat/ChatPane.h"

namespace sadna::test {

class ChatFixture : public WidgetDriver
{
public:
    ChatFixture();
    ~ChatFixture();

    TempProject project;
    ApiServer api;
    RunOptions options;
    ChatPane pane;

    Session &session() const { return *pane.session(); }
    QString chatText() const;
    bool hasEndedWith(const QString &words) const;

    // These go to the widget that has the focus.
    static void keys(const char *text);
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void send(const char *prompt, const QList<ApiReply> &script);
};

} // namespace sadna::test
