// The chat of an excerpt, to read while the whole conversation is being loaded.
#pragma once

#include "agentlib/store/Excerpt.h"
#include "ui/chat/transcript/Transcript.h"

namespace sadna {

class Preview
{
public:
    explicit Preview(std::shared_ptr<const Excerpt> excerpt);

    Transcript *transcript() { return &m_transcript; }
    const ConversationState &state() const { return m_excerpt->state; }

    // The same row in the whole conversation.
    RowId inWhole(RowId row) const;
    // Its reader goes on at the same place, with the same rows unfolded.
    void handOver(Transcript &whole);

private:
    std::shared_ptr<const Excerpt> m_excerpt;
    Live m_live;
    Transcript m_transcript;
};

} // namespace sadna
