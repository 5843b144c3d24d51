// The real window over stored conversations of a chosen size.
#pragma once

#include "tests/benchmarks/Timing.h"
#include "tests/ui/WindowFixture.h"

namespace sadna::test {

// Into the process's data folder. They are in 25 projects, and each has a prompt and `requests` replies.
void storeConversations(int count, int requests = 1);

class StoredWork : public WindowFixture
{
public:
    // These return the id. A failure ends the run.
    QString store(const QList<Payload> &payloads, const QByteArrayList &blobs = {}) const;
    // Prompts, each with reads, commands, an edit and a reply in Markdown. A message is about 2.5 events.
    QString storeWork(int messages) const;
    QString storeCall(const QString &tool, const ToolFinished &result, const QByteArray &before = {},
                      const QByteArray &after = {}) const;

    // Opens the window at a short conversation, so that fonts and panes are as after a minute's use.
    void startWarm();
    // As `sadna --resume` does.
    void resume(const QString &id) const;
    // Unlike session(), it does not wait for it to be loaded.
    const Session &current() const { return *window().sessions().current(); }
    // It is loaded, and the timeline lists it.
    bool shows(const QString &id) const;
    Timing timeOpening(const QString &id) const;
    // Of a prompt that the model answers with `replies`, to the end of the run.
    Timing timeRun(const QList<ApiReply> &replies);
    Timing timeAction(const QString &action, const std::function<bool()> &isShown = {}) const;
    Timing timeKey(const QString &widget, Qt::Key key, int times = 10) const;
    // For each letter.
    Timing timeTyping(const QString &input, const QString &text) const;
    int rowCount(const QString &list) const;
};

} // namespace sadna::test
