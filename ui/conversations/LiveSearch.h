// Searches as the user types. One search runs at a time, and the texts typed meanwhile are skipped but for the last.
#pragma once

#include "agentlib/store/Search.h"

#include <QObject>

namespace sadna {

class LiveSearch : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    // An empty text ends the search.
    void setText(const QString &text);
    // Searches again, since the conversations have changed.
    void refresh();
    // Whether the results of the present text are still to come.
    bool isBehind() const { return m_text != m_answeredText; }

signals:
    void found(const sadna::SearchResults &results, const QString &failure);
    void ended();

private:
    void extendIndex();

    QString m_text;
    QString m_answeredText;
    bool m_isSearching = false;
    bool m_mustSearchAgain = false;
    bool m_isIndexing = false;
};

} // namespace sadna
