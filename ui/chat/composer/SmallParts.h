// What the lists around the prompt are built from.
#pragma once

#include "ui/theme/Theme.h"

#include <QWidget>

class QPushButton;

namespace sadna {

// A rounded background.
class Plate : public QWidget
{
public:
    Plate(Color fill, Color border, int radius, QWidget *parent = nullptr)
        : QWidget(parent), m_fill(fill), m_border(border), m_radius(radius)
    {
    }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Color m_fill;
    Color m_border;
    int m_radius;
};

// Frameless, and a click leaves the focus where it is.
QPushButton *quietButton(const char *name, const QString &caption, const std::function<void()> &act);
QPushButton *iconButton(const char *name, const QString &iconName, const QString &purpose,
                        const std::function<void()> &act);

// Empties a layout of widgets, one of which may be handling the click that leads here.
void discardItems(QLayout &layout);

} // namespace sadna
