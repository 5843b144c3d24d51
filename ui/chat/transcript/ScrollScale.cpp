#include "ui/chat/transcript/ScrollScale.h"

#include <algorithm>

namespace sadna {
namespace {

constexpr qsizetype measuredEvents = 200;

} // namespace

ScrollScale::ScrollScale(const Transcript &transcript)
    : m_transcript(transcript), m_firstMeasured(std::max<qsizetype>(0, transcript.eventCount() - measuredEvents)),
      m_starts{0.0}
{
    for (qsizetype event = m_firstMeasured; event < transcript.eventCount(); ++event)
        m_starts.append(m_starts.last() + heightOfBlocks(event, transcript.blockCount(event)));
    const double earlier = std::max(1.0, m_starts.last() / measuredEvents) * m_firstMeasured;
    for (double &start : m_starts)
        start += earlier;
}

double ScrollScale::heightOfBlocks(qsizetype event, qsizetype count) const
{
    double height = 0;
    for (qsizetype block = 0; block < count; ++block)
        height += m_transcript.estimatedHeight({event, block});
    return height;
}

std::pair<double, double> ScrollScale::extentOf(qsizetype event) const
{
    if (event < m_firstMeasured)
        return {m_starts.first() / m_firstMeasured * event, m_starts.first() / m_firstMeasured};
    const qsizetype index = event - m_firstMeasured;
    return {m_starts[index], m_starts[index + 1] - m_starts[index]};
}

double ScrollScale::positionOf(RowId id, double fraction) const
{
    const double inBlock = (id.part + fraction) / m_transcript.partCount(id) * m_transcript.estimatedHeight(id.item());
    const double inEvent = heightOfBlocks(id.event, id.block) + inBlock;
    const auto [start, size] = extentOf(id.event);
    return start + size * inEvent / heightOfBlocks(id.event, m_transcript.blockCount(id.event));
}

std::pair<RowId, double> ScrollScale::rowAt(double position) const
{
    const qsizetype measured = std::ranges::upper_bound(m_starts, position) - m_starts.begin() - 1;
    const qsizetype event =
        measured >= 0 ? m_firstMeasured + measured : qsizetype(position / m_starts.first() * m_firstMeasured);
    if (event >= m_transcript.eventCount())
        return {{event}, 0};
    const auto [start, size] = extentOf(event);
    const qsizetype blocks = m_transcript.blockCount(event);
    double rest = (position - start) / size * heightOfBlocks(event, blocks);
    for (RowId item{event}; item.block < blocks; ++item.block) {
        const double height = m_transcript.estimatedHeight(item);
        if (rest < height) {
            const double part = rest / height * m_transcript.partCount(item);
            return {{event, item.block, qsizetype(part)}, part - qsizetype(part)};
        }
        rest -= height;
    }
    return {{event + 1}, 0};
}

} // namespace sadna
