#include "ui/conversations/LiveSearch.h"

#include "agentlib/core/Async.h"
#include "agentlib/store/StoreTasks.h"

#include <QTimer>

namespace sadna {

void LiveSearch::setText(const QString &text)
{
    m_text = text.trimmed();
    if (!m_text.isEmpty())
        return refresh();
    m_answeredText.clear();
    emit ended();
}

void LiveSearch::refresh()
{
    m_mustSearchAgain = m_isSearching;
    if (m_text.isEmpty() || std::exchange(m_isSearching, true))
        return;
    const auto work = withOwnStore([text = m_text](Store &store) { return search(store, text); });
    whenReady(work, this, [this, text = m_text](const Result<SearchResults> &results) {
        m_isSearching = false;
        if (m_text.isEmpty())
            return;
        m_answeredText = text;
        emit found(results.value_or(SearchResults()), results ? QString() : results.error().message);
        if (m_mustSearchAgain)
            refresh();
        if (!std::exchange(m_isIndexing, true))
            extendIndex();
    });
}

void LiveSearch::extendIndex()
{
    // SQLite has no queue for its write lock, so without a pause running conversations would wait for the whole index.
    constexpr int pauseMs = 30;
    whenReady(withOwnStore(&extendSearchIndex), this, [this](const Result<bool> &foundMore) {
        m_isIndexing = foundMore.value_or(false);
        if (m_isIndexing)
            QTimer::singleShot(pauseMs, this, &LiveSearch::extendIndex);
    });
}

} // namespace sadna
