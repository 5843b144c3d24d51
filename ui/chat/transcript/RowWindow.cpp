#include "ui/chat/transcript/RowWindow.h"

namespace sadna {
namespace {

constexpr int endMargin = 12;
constexpr int spareLayouts = 20; // on each side of the view

} // namespace

QRect readingColumn(int paneWidth)
{
    const int width = std::clamp(paneWidth - 2 * readingMargin, 120, QFontInfo(proseFont()).pixelSize() * 60);
    return {(paneWidth - width) / 2, 0, width, 0};
}

void RowWindow::setTranscript(Transcript *transcript)
{
    m_transcript = transcript;
    m_held = false;
    forgetLayouts();
}

void RowWindow::setGeometry(const QRect &column, int height)
{
    m_column = column;
    m_height = height;
}

void RowWindow::forgetLayouts()
{
    m_rows.clear();
    m_layouts.clear();
}

const RowLayout &RowWindow::layoutOf(RowId id)
{
    const auto [entry, isNew] = m_layouts.try_emplace(id);
    Cached &cached = entry->second;
    if (isNew)
        connect(&cached.layout, &RowLayout::repaintNeeded, this, &RowWindow::repaintNeeded);
    if (std::exchange(cached.version, m_transcript->version()) != m_transcript->version())
        cached.layout.setRow(m_transcript->row(id));
    cached.layout.arrange(m_column.width(), m_controlsHeight);
    return cached.layout;
}

void RowWindow::scrollBy(int pixels)
{
    m_transcript->place().offset += pixels;
    m_transcript->place().following = false;
}

void RowWindow::scrollTo(RowId id, double fraction)
{
    if (const std::optional<RowId> top = m_transcript->nearest(id)) {
        const int offset = top == id ? int(fraction * layoutOf(id).height()) : 0;
        m_transcript->place() = {*top, offset == 0 && !m_transcript->before(*top) ? -endMargin : offset, false};
    }
}

void RowWindow::reveal(RowId id)
{
    const ShownRow *shown = find(id);
    if (shown && shown->rect.top() >= 0 && shown->rect.bottom() < m_height)
        return;
    const bool isBelow = !m_rows.isEmpty() && id > m_rows.first().id;
    const int bottomAligned = layoutOf(id).height() + endMargin - m_height;
    m_transcript->place() = {id, isBelow ? std::min(bottomAligned, -endMargin) : -endMargin, false};
}

void RowWindow::placeAtEnd(RowId last)
{
    m_transcript->place() = {last, layoutOf(last).height() + endMargin - m_height, true};
}

void RowWindow::arrange()
{
    m_rows.clear();
    const std::optional<RowId> last = m_transcript ? m_transcript->last() : std::nullopt;
    if (!last)
        return;
    ReadingPlace &place = m_transcript->place();
    if (place.following && !m_held)
        placeAtEnd(*last);
    else if (const RowId top = *m_transcript->nearest(place.top); top != place.top)
        place = {top, 0, false};
    fill();
    const int gap = m_height - endMargin - 1 - m_rows.last().rect.bottom();
    place.following = m_rows.last().id == last && gap >= 0;
    if (place.following && gap > 0) {
        placeAtEnd(*last);
        fill();
    }

    auto keptFrom = m_layouts.find(m_rows.first().id);
    auto keptTo = m_layouts.upper_bound(m_rows.last().id);
    std::ranges::advance(keptFrom, -spareLayouts, m_layouts.begin());
    std::ranges::advance(keptTo, spareLayouts, m_layouts.end());
    m_layouts.erase(m_layouts.begin(), keptFrom);
    m_layouts.erase(keptTo, m_layouts.end());
}

void RowWindow::fill()
{
    ReadingPlace &place = m_transcript->place();
    while (place.offset < 0) {
        const std::optional<RowId> above = m_transcript->before(place.top);
        if (!above) {
            place.offset = std::max(place.offset, -endMargin);
            break;
        }
        place.top = *above;
        place.offset += layoutOf(*above).height();
    }
    for (std::optional<RowId> below;
         place.offset >= layoutOf(place.top).height() && (below = m_transcript->after(place.top)); place.top = *below)
        place.offset -= layoutOf(place.top).height();

    m_rows.clear();
    int y = -place.offset;
    for (std::optional<RowId> id = place.top; id && (y < m_height || m_rows.isEmpty()); id = m_transcript->after(*id)) {
        const RowLayout &layout = layoutOf(*id);
        m_rows.append({*id, QRect({m_column.left(), y}, layout.size()), &layout});
        y += layout.height();
    }
}

const ShownRow *RowWindow::find(RowId id) const
{
    const auto found = std::ranges::find(m_rows, id, &ShownRow::id);
    return found == m_rows.end() ? nullptr : &*found;
}

const ShownRow *RowWindow::rowAt(int y) const
{
    const auto found = std::ranges::find_if(m_rows, [y](const ShownRow &row) { return y <= row.rect.bottom(); });
    if (found != m_rows.end())
        return &*found;
    return m_rows.isEmpty() ? nullptr : &m_rows.last();
}

bool RowWindow::showsStart() const
{
    return m_rows.isEmpty() || (m_rows.first().rect.top() >= endMargin && !m_transcript->before(m_rows.first().id));
}

} // namespace sadna
