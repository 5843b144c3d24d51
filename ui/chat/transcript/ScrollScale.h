// Places rows on the scroll bar by estimated heights, so that no row has to be laid out for it.
#pragma once

#include "ui/chat/transcript/Transcript.h"

namespace sadna {

class ScrollScale
{
public:
    explicit ScrollScale(const Transcript &transcript);

    double length() const { return m_starts.last(); }
    // `fraction` is how far down the row.
    double positionOf(RowId id, double fraction) const;
    // The row may not exist; see Transcript::nearest().
    std::pair<RowId, double> rowAt(double position) const;

private:
    double heightOfBlocks(qsizetype event, qsizetype count) const;
    std::pair<double, double> extentOf(qsizetype event) const;

    const Transcript &m_transcript;
    qsizetype m_firstMeasured = 0; // earlier events count as average ones
    QList<double> m_starts;        // of the measured events, and the end of the last
};

} // namespace sadna
