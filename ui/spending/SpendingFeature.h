// The way to the spending page, and its CSV export.
#pragma once

namespace sadna {

class Workbench;

void addSpending(Workbench &bench);

} // namespace sadna
