// The language of the window: the menu that chooses it, and putting the choice into effect at the start.
#pragma once

namespace sadna {

class Workbench;

// Before the first widget is made, since each takes its texts once.
void applyChosenLanguage();

void addLanguage(Workbench &bench);

} // namespace sadna
