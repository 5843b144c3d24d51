#include "ui/shell/WindowLayout.h"

#include "ui/WindowState.h"
#include "ui/Workbench.h"
#include "ui/changes/ChangesPane.h"
#include "ui/conversations/Sidebar.h"
#include "ui/timeline/TimelinePane.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QResizeEvent>
#include <QScreen>

namespace sadna {
namespace {

constexpr auto geometryKey = "layout/geometry"_L1;

constexpr auto themeKey = "layout/theme"_L1;

QString panesKey()
{
    return QGuiApplication::isRightToLeft() ? u"layout/mirroredPanes"_s : u"layout/panes"_s;
}

} // namespace

WindowLayout::WindowLayout(Workbench &bench) : QObject(&bench), m_bench(bench)
{
    Theme::instance().setMode(
        Theme::Mode(std::clamp(m_bench.state.value(themeKey).toInt(), 0, int(Theme::Mode::Dark))));
    if (!m_bench.window.restoreGeometry(m_bench.state.value(geometryKey).toByteArray()))
        m_bench.window.resize(QSize(1440, 880).boundedTo(m_bench.window.screen()->availableSize()));
    reset();
    m_bench.window.restoreState(m_bench.state.value(panesKey()).toByteArray());
    bench.window.installEventFilter(this);
    connect(&bench, &Workbench::closing, this, &WindowLayout::save);
    connect(&Theme::instance(), &Theme::changed, this, &WindowLayout::save);
}

void WindowLayout::save()
{
    m_bench.state.setValue(themeKey, int(Theme::instance().mode()));
    m_bench.state.setValue(geometryKey, m_bench.window.saveGeometry());
    m_bench.state.setValue(panesKey(), m_beforeReview.isEmpty() ? m_bench.window.saveState() : m_beforeReview);
}

void WindowLayout::reset()
{
    m_beforeReview.clear();
    const bool mirrored = QGuiApplication::isRightToLeft();
    const Qt::DockWidgetArea farSide = mirrored ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
    m_bench.window.addDockWidget(mirrored ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea, &m_bench.sidebar);
    m_bench.window.addDockWidget(farSide, &m_bench.timeline);
    m_bench.window.addDockWidget(farSide, &m_bench.changes);
    for (QDockWidget *pane : QList<QDockWidget *>{&m_bench.sidebar, &m_bench.timeline, &m_bench.changes})
        pane->show();
    shareWidth();
    const int height = m_bench.window.height();

    m_bench.window.resizeDocks({&m_bench.timeline, &m_bench.changes}, {height * 42 / 100, height * 58 / 100},
                               Qt::Vertical);
}

void WindowLayout::shareWidth()
{
    const int width = m_bench.window.width();
    const int panes = width * 36 / 100;
    m_bench.window.resizeDocks({&m_bench.sidebar, &m_bench.timeline, &m_bench.changes},
                               {std::clamp(width / 6, 190, 280), panes, panes}, Qt::Horizontal);
}

// Docks keep their width, so a window that is made narrower would take all of it from the chat.
bool WindowLayout::eventFilter(QObject *, QEvent *event)
{
    const QMainWindow &window = m_bench.window;
    if (event->type() == QEvent::Resize && static_cast<QResizeEvent *>(event)->oldSize().width() > window.width() &&
        m_beforeReview.isEmpty() && window.centralWidget()->width() < window.width() * 42 / 100)
        shareWidth();
    return false;
}

void WindowLayout::setReviewing(bool reviewing)
{
    if (!reviewing) {
        m_bench.window.restoreState(std::exchange(m_beforeReview, {}));
        return;
    }
    m_beforeReview = m_bench.window.saveState();
    m_bench.sidebar.hide();
    m_bench.timeline.hide();
    m_bench.changes.show();
    m_bench.window.resizeDocks({&m_bench.changes}, {m_bench.window.width() * 2 / 3}, Qt::Horizontal);
}

} // namespace sadna
