// What a pane has worked out from each of the last few conversations, so that going back to a long one costs nothing.
#pragma once

#include "ui/ShownConversation.h"

#include <QCache>

namespace sadna {

// A Fold has an `eventCount`: how many of the conversation's events it has taken in. The caller catches it up.
template <typename Fold>
class KeptFolds
{
public:
    // Valid until the next call. That of an excerpt is not kept: it is new each time.
    Fold &of(const ShownConversation &conversation)
    {
        if (conversation.isLoading())
            return m_ofExcerpt = Fold();
        const Fold *kept = m_folds.object(conversation.id());
        if (!kept || kept->eventCount > conversation.state().events().size())
            m_folds.insert(conversation.id(), new Fold);
        return *m_folds.object(conversation.id());
    }

private:
    static constexpr int mostKept = 8;

    QCache<QString, Fold> m_folds{mostKept};
    Fold m_ofExcerpt;
};

} // namespace sadna
