// Times what the user does in the window, from the key press until the window is at rest again.
#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace sadna::test {

// In milliseconds. The last two are processor time of the window's thread, which other programs hardly change.
struct Timing {
    double total = 0; // by the clock, until the result was on the screen
    double busy = 0;
    double longestPause = 0; // one turn of the event loop

    void print(const QString &label) const;
};

// Runs the event loop until `isShown` holds and no background work is left. Without it, that end is the result.
Timing timeWindow(const std::function<void()> &act, const std::function<bool()> &isShown = {});
// These do it several times. The total and the busy time are medians; the pause is the longest of all.
Timing medianOf(int times, const std::function<Timing()> &time);
Timing timeEach(int times, const std::function<void()> &act, const std::function<bool()> &isShown = {});
void waitForRest();

double median(QList<double> values);

} // namespace sadna::test
