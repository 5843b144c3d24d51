// The timeline, changes and cost panes over events that a test writes by hand, with contents in a real store.
#pragma once

#include "tests/support/EventScript.h"
#include "tests/ui/WindowFixture.h"

namespace sadna::test {

class PaneFixture : public WidgetDriver
{
    FreshProfile m_profile;

public:
    PaneFixture();

    EventScript script;
    ShownConversation shown;

    // Tells the panes of what has been added to the script.
    void publish();
    // A change of a file in the project. A null content stands for no file.
    static FileChanged change(const QString &file, const QByteArray &before, const QByteArray &after);
    // Adds and publishes a call that makes the change. Returns its step.
    qsizetype edit(const FileChanged &change, const QString &tool = u"Edit"_s);

private:
    QWidget m_window;
    qsizetype m_published = 0;
};

QByteArray numberedLines(int count);

} // namespace sadna::test
