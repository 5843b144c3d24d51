#include "ui/WindowLayout.h"

#include "agentlib/core/Tr.h"
#include "ui/WindowState.h"
#include "ui/theme/Theme.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScreen>

namespace sadna {
namespace {

constexpr auto geometryKey = "layout/geometry"_L1;
constexpr auto panesKey = "layout/panes"_L1;
constexpr auto themeKey = "layout/theme"_L1;

} // namespace

WindowLayout::WindowLayout(QMainWindow &window, WindowState &state, Panes panes)
    : m_window(window), m_state(state), m_panes(panes)
{
}

void WindowLayout::restore()
{
    Theme::instance().setMode(Theme::Mode(std::clamp(m_state.value(themeKey).toInt(), 0, int(Theme::Mode::Dark))));
    if (!m_window.restoreGeometry(m_state.value(geometryKey).toByteArray()))
        m_window.resize(QSize(1440, 880).boundedTo(m_window.screen()->availableSize()));
    reset();
    m_window.restoreState(m_state.value(panesKey).toByteArray());
}

void WindowLayout::save()
{
    m_state.setValue(themeKey, int(Theme::instance().mode()));
    m_state.setValue(geometryKey, m_window.saveGeometry());
    m_state.setValue(panesKey, m_beforeReview.isEmpty() ? m_window.saveState() : m_beforeReview);
}

void WindowLayout::reset()
{
    m_beforeReview.clear();
    m_window.addDockWidget(Qt::LeftDockWidgetArea, m_panes.sidebar);
    m_window.addDockWidget(Qt::RightDockWidgetArea, m_panes.timeline);
    m_window.addDockWidget(Qt::RightDockWidgetArea, m_panes.changes);
    for (QDockWidget *pane : {m_panes.sidebar, m_panes.timeline, m_panes.changes})
        pane->show();
    const int width = m_window.width();
    const int height = m_window.height();
    m_window.resizeDocks({m_panes.sidebar, m_panes.timeline}, {std::clamp(width / 6, 190, 280), width * 36 / 100},
                         Qt::Horizontal);
    m_window.resizeDocks({m_panes.timeline, m_panes.changes}, {height * 42 / 100, height * 58 / 100}, Qt::Vertical);
}

void WindowLayout::setReviewing(bool reviewing)
{
    if (!reviewing) {
        m_window.restoreState(std::exchange(m_beforeReview, {}));
        return;
    }
    m_beforeReview = m_window.saveState();
    m_panes.sidebar->hide();
    m_panes.timeline->hide();
    m_panes.changes->show();
    m_window.resizeDocks({m_panes.changes}, {m_window.width() * 2 / 3}, Qt::Horizontal);
}

} // namespace sadna
