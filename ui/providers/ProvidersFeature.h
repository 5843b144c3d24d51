// Connects the Providers page, the first-run page and the lists of models to the window.
#pragma once

namespace sadna {

class Workbench;

void addProviders(Workbench &bench);

} // namespace sadna
