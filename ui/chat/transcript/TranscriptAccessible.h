// Shows the painted rows that are in sight to screen readers, as the items of a list.
#pragma once

namespace sadna {

class TranscriptView;

void installTranscriptAccessibility();
void announceCurrentRow(TranscriptView *view);

} // namespace sadna
