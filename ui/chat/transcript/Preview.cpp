#include "ui/chat/transcript/Preview.h"

namespace sadna {

Preview::Preview(std::shared_ptr<const Excerpt> excerpt)
    : m_excerpt(std::move(excerpt)), m_transcript(m_excerpt->state, m_live)
{
    m_transcript.setCanGrow(false);
}

RowId Preview::inWhole(RowId row) const
{
    row.event += m_excerpt->seqOffset;
    return row;
}

void Preview::handOver(Transcript &whole)
{
    whole.place() = m_transcript.place();
    whole.place().top = inWhole(whole.place().top);
    for (const RowId item : m_transcript.unfolded())
        whole.toggle(inWhole(item));
}

} // namespace sadna
