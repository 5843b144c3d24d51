// Receives the result of background work, unless newer work has been started since.
#pragma once

#include "agentlib/core/Async.h"

namespace sadna {

// Must live as long as the context that it is given.
class LatestResult
{
public:
    template <typename T, typename Receive>
    void await(const QFuture<T> &future, QObject *context, Receive receive)
    {
        whenReady(future, context, [this, ticket = ++m_ticket, receive = std::move(receive)](const T &result) {
            if (ticket == m_ticket)
                receive(result);
        });
    }

    void discard() { ++m_ticket; }

private:
    quint64 m_ticket = 0;
};

} // namespace sadna
