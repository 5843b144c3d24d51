// The small parts that panes are built from.
#pragma once

#include "ui/theme/PlainLabel.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace sadna {

// `name` is the object name, by which tests find it.
QAction *makeAction(QObject *parent, const char *name, const QString &text, const QKeySequence &key);

// A frameless button that follows the action. It shows `caption` or, without one, the action's icon.
QPushButton *buttonFor(QAction *action, const QString &caption = {});

// What an empty pane says, in its middle.
PlainLabel *makeHint(const QString &text = {});

// A row of controls on a background, with a divider on one edge.
class Strip : public QWidget
{
public:
    explicit Strip(Color fill = Color::Panel, Qt::Edge divider = Qt::BottomEdge, QWidget *parent = nullptr);

    QHBoxLayout *row() const { return m_row; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Color m_fill;
    Qt::Edge m_divider;
    QHBoxLayout *m_row;
};

// A vertical layout with no margins or spacing.
QVBoxLayout *makeColumn(QWidget *owner);

} // namespace sadna
