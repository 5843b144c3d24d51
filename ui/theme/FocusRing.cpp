#include "ui/theme/FocusRing.h"

#include "ui/theme/Theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>

namespace sadna {
namespace {

bool needsRing(const QWidget *focus)
{
    if (!qobject_cast<const QAbstractScrollArea *>(focus) || focus->isWindow() ||
        !focus->window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return false;
    if (const auto *list = qobject_cast<const QAbstractItemView *>(focus))
        return !list->currentIndex().isValid() && !list->window()->windowFlags().testFlag(Qt::Popup);
    const QVariant isReadOnly = focus->property("readOnly");
    return !isReadOnly.isValid() || isReadOnly.toBool();
}

// It lies over the view until the focus leaves.
class Ring : public QWidget
{
public:
    explicit Ring(QWidget *view) : QWidget(view)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        view->installEventFilter(this);
        cover();
        show();
    }

private:
    // Only the outline, so that the view can still scroll without painting all of itself.
    void cover()
    {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(2, 2, -2, -2));
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Resize) {
            cover();
        } else if (event->type() == QEvent::FocusOut) {
            hide();
            deleteLater();
        }
        return false;
    }

    void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(rect(), color(Color::Link)); }
};

} // namespace

void installFocusRing()
{
    QObject::connect(qApp, &QApplication::focusChanged, qApp, [](QWidget *, QWidget *focus) {
        if (needsRing(focus))
            new Ring(focus);
    });
}

} // namespace sadna
