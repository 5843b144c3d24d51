// A conversation written event by event, and a real transcript view that shows it.
#pragma once

#include "ui/chat/transcript/TranscriptView.h"

#include <QJsonObject>

namespace sadna::test {

struct ShownLog {
    ShownLog();

    // These leave the view as it is until refresh().
    void add(const Payload &payload, const QString &line = {});
    void addReply(const QList<Block> &blocks, qint64 thinkingMs = 0);
    void addExchange(const QString &prompt, const QString &reply);
    // Returns the call's id.
    QString addCall(const QString &tool, const QJsonObject &input);
    void addExchanges(int count);

    void refresh() { transcript.refresh(); }
    void show();

    ConversationState state;
    Live live;
    Transcript transcript{state, live};
    TranscriptView view;
};

QString allText(const Transcript &transcript);
QString textInSight(const TranscriptView &view);

// These fail the run if the words are not in sight.
const ShownRow &rowWith(const TranscriptView &view, const char *words);
// In the viewport, just inside the first character of the words.
QPoint pointOf(const TranscriptView &view, const QString &words);

} // namespace sadna::test
