// A dock whose title bar has room for the pane's own controls.
#pragma once

#include "ui/Controls.h"

#include <QDockWidget>

namespace sadna {

class DockPane : public QDockWidget
{
    Q_OBJECT

public:
    // A button at the end of the title bar.
    void addHeadingAction(QAction *action, const QString &caption);

protected:
    DockPane(const QString &title, QWidget *parent);

    QHBoxLayout *heading() const { return m_heading->row(); }
    QVBoxLayout *body() const { return m_body; }

private:
    Strip *m_heading;
    QVBoxLayout *m_body;
};

} // namespace sadna
