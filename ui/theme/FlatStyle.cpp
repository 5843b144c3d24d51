#include "ui/theme/FlatStyle.h"

#include "agentlib/core/Tr.h"
#include "ui/theme/FieldBorder.h"
#include "ui/theme/Icons.h"
#include "ui/theme/TextDirection.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStyleOption>

namespace sadna {
namespace {

using namespace Qt::StringLiterals;

constexpr const char *primaryProperty = "primary";

bool isPrimary(const QStyleOption *option, const QWidget *widget)
{
    return widget && widget->property(primaryProperty).toBool() && option->state.testFlag(QStyle::State_Enabled);
}

bool isHovered(const QStyleOption *option)
{
    return option->state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption *option)
{
    return option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawRing(QPainter *painter, const QRectF &rect, const QColor &shade, qreal width, qreal radius)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(shade, width));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius);
    painter->restore();
}

void drawButton(const QStyleOption *option, QPainter *painter, bool primary, bool framed)
{
    const bool down = option->state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    if (primary) {
        const Color fill = Color::Accent;
        drawBox(*painter, option->rect, fill, down || isHovered(option) ? Color::Link : fill);
    } else if (framed || down || isHovered(option)) {
        const Color rest = isHovered(option) ? Color::Bubble : Color::Base;
        const Color fill = down ? Color::Selection : rest;
        drawBox(*painter, option->rect, fill, framed ? Color::ControlBorder : fill);
    }
    if (hasKeyboardFocus(option) && primary)
        drawRing(painter, option->rect.adjusted(2, 2, -2, -2), color(Color::OnAccent), 1.5, 4);
    else if (hasKeyboardFocus(option))
        drawRing(painter, option->rect, color(Color::Link), 2, 5);
}

void drawField(const QStyleOption *option, QPainter *painter)
{
    drawBox(*painter, option->rect, Color::Base, Color::Border);
    if (option->state.testFlag(QStyle::State_HasFocus))
        drawRing(painter, option->rect, color(Color::Link), 2, 5);
    else if (option->state.testFlag(QStyle::State_Enabled) && !option->state.testFlag(QStyle::State_ReadOnly))
        drawRing(painter, option->rect, fieldBorder(), 1, 6);
}

// A row's text takes the view's direction, which would show ".env" as "env." and put an ellipsis at the wrong end.
QString inOwnDirection(const QString &text, Qt::LayoutDirection view)
{
    constexpr QChar embedLeftToRight{0x202a};
    constexpr QChar embedRightToLeft{0x202b};
    if (view == Qt::LeftToRight)
        return text.isRightToLeft() ? embedRightToLeft + withLatinIsolated(text) : text;
    return hasRightToLeft(text) ? withLatinIsolated(text) : embedLeftToRight + text;
}

void drawSymbol(const QStyleOption *option, QPainter *painter, const QRect &area, const QString &name, Color tint)
{
    paintIcon(*painter, QStyle::alignedRect(option->direction, Qt::AlignCenter, {12, 12}, area), name,
              option->state.testFlag(QStyle::State_Enabled) ? tint : Color::Disabled);
}

void drawIndicator(const QStyleOption *option, QPainter *painter, bool round)
{
    const bool on = option->state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const bool enabled = option->state.testFlag(QStyle::State_Enabled);
    const bool filled = on && enabled;
    const Color outline = enabled ? Color::Muted : Color::Disabled;
    drawBox(*painter, option->rect, filled ? Color::Accent : Color::Base, filled ? Color::Accent : outline,
            round ? option->rect.height() / 2.0 : 3);
    const bool ticked = !round && option->state.testFlag(QStyle::State_On);
    if (on)
        drawSymbol(option, painter, option->rect, ticked ? u"check"_s : u"dot"_s, Color::OnAccent);
}

void drawDivider(const QStyleOption *option, QPainter *painter)
{
    const QRect rect = option->rect;
    painter->fillRect(rect.width() > rect.height() ? QRect(rect.left(), rect.center().y(), rect.width(), 1)
                                                   : QRect(rect.center().x(), rect.top(), 1, rect.height()),
                      color(isHovered(option) ? Color::Link : Color::Border));
}

void drawBar(const QStyleOption *option, QPainter *painter)
{
    const QRect rect = option->rect;
    painter->fillRect(rect, color(Color::Panel));
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, color(Color::Border));
}

} // namespace

void setPrimary(QPushButton *button)
{
    button->setProperty(primaryProperty, true);
    button->update();
}

void drawBox(QPainter &painter, const QRectF &rect, Color fill, Color border, qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(color(border));
    painter.setBrush(color(fill));
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

FlatStyle::FlatStyle() : QProxyStyle(u"fusion"_s) {}

void FlatStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (auto *view = qobject_cast<QAbstractItemView *>(widget))
        view->viewport()->setAttribute(Qt::WA_Hover);
    if (qobject_cast<QDialog *>(widget)) // it must show from the start what Enter or Space would press
        widget->setAttribute(Qt::WA_KeyboardFocusChange);
    if (qobject_cast<QAbstractButton *>(widget) && qobject_cast<QLineEdit *>(widget->parent()))
        widget->setAccessibleName(Tr::tr("Clear"));
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_ScrollBarSliderMin:
        return 32;
    case PM_SplitterWidth:
    case PM_DockWidgetSeparatorExtent:
    case PM_MenuPanelWidth:
        return 1;
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_FocusFrameHMargin: // also the room beside the text of a row
        return qobject_cast<const QAbstractItemView *>(widget) ? 5 : 2;
    case PM_HeaderMargin:
        return 5;
    case PM_ButtonIconSize:
        return 14;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

// Qt's own would load every image plugin and search the icon theme, which is a tenth of the time to start.
QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const
{
    switch (which) {
    case SP_LineEditClearButton:
    case SP_TitleBarCloseButton:
        return icon(u"cross"_s);
    case SP_TitleBarNormalButton:
        return icon(u"box"_s);
    case SP_ToolBarHorizontalExtensionButton:
        return icon(u"more"_s);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    switch (hint) {
    case SH_DialogButtonLayout: // Cancel and then the action, as in the dialogs that have no button box
        return QDialogButtonBox::GnomeLayout;
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_Widget_Animation_Duration:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = option ? option->fontMetrics.height() + 10 : size.height();
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 22, std::max(height, contents.height() + 6)};
    case CT_LineEdit:
    case CT_ComboBox:
        return {size.width() + 12, height};
    case CT_MenuItem:
    case CT_ItemViewItem:
        return size + QSize(0, 4);
    default:
        return size;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    if (element == SE_LineEditContents || element == SE_PushButtonContents)
        return rect.adjusted(4, 0, -4, 0);
    return rect;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar) {
        const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
        return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(4, 0, -4, 0) : rect;
    }
    // A scroll bar without arrow buttons.
    const bool horizontal = bar->orientation == Qt::Horizontal;
    const int length = horizontal ? bar->rect.width() : bar->rect.height();
    const qint64 whole = std::max<qint64>(1, qint64(bar->maximum) - bar->minimum + bar->pageStep);
    const int shortest = pixelMetric(PM_ScrollBarSliderMin, option, widget);
    const int handle = std::min(length, std::max(shortest, int(qint64(length) * bar->pageStep / whole)));
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - handle, bar->upsideDown);
    const auto span = [&](int from, int to) {
        return visualRect(bar->direction, bar->rect,
                          horizontal ? QRect(from, 0, to - from, bar->rect.height())
                                     : QRect(0, from, bar->rect.width(), to - from));
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return span(0, length);
    case SC_ScrollBarSubPage:
        return span(0, start);
    case SC_ScrollBarSlider:
        return span(start, start + handle);
    case SC_ScrollBarAddPage:
        return span(start + handle, length);
    default:
        return {};
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonTool:
        return drawButton(option, painter, false, !option->state.testFlag(State_AutoRaise));
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option); frame && frame->lineWidth > 0)
            return drawField(option, painter);
        break;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange) && !qobject_cast<const QPushButton *>(widget))
            drawRing(painter, option->rect, color(Color::Link), 1.5, 4);
        return;
    case PE_Frame:
        if (const auto *edit = qobject_cast<const QPlainTextEdit *>(widget); edit && !edit->isReadOnly())
            return drawRing(painter, option->rect, edit->hasFocus() ? color(Color::Link) : fieldBorder(), 1, 0);
        [[fallthrough]];
    case PE_FrameDockWidget:
    case PE_FrameGroupBox:
    case PE_FrameTabWidget:
        return drawRing(painter, option->rect, color(Color::Border), 1, 0);
    case PE_FrameMenu:
        return drawRing(painter, option->rect, color(Color::ControlBorder), 1, 0);
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return drawBox(*painter, option->rect, Color::Base, Color::ControlBorder, 0);
    case PE_PanelStatusBar:
        return painter->fillRect(0, 0, option->rect.width(), 1, color(Color::Border));
    case PE_PanelItemViewRow:
    case PE_PanelItemViewItem:
        if (option->state.testFlag(State_Selected))
            return painter->fillRect(option->rect, color(Color::Selection));
        if (isHovered(option))
            return painter->fillRect(option->rect, color(Color::Bubble));
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        if (!qobject_cast<const QMenu *>(widget))
            drawIndicator(option, painter, element == PE_IndicatorRadioButton);
        else if (option->state.testFlag(State_On))
            drawSymbol(option, painter, option->rect, u"check"_s, Color::Text);
        return;
    case PE_IndicatorArrowDown:
        return drawSymbol(option, painter, option->rect, u"chevron-down"_s, Color::Muted);
    case PE_IndicatorDockWidgetResizeHandle:
        return drawDivider(option, painter);
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const QRect rect = option->rect;
    if (element == CE_PushButtonBevel && button) {
        drawButton(option, painter, isPrimary(option, widget), !button->features.testFlag(QStyleOptionButton::Flat));
        if (button->features.testFlag(QStyleOptionButton::HasMenu)) {
            const QRect arrow(rect.right() - 20, rect.top(), 16, rect.height());
            drawSymbol(option, painter, visualRect(option->direction, rect, arrow), u"chevron-down"_s, Color::Muted);
        }
    } else if (element == CE_PushButtonLabel && button) {
        QStyleOptionButton label = *button;
        // Mirrored, Qt would put the text at the far edge from its icon.
        if (option->direction == Qt::RightToLeft && !label.icon.isNull() && !label.text.isEmpty()) {
            const int width =
                label.iconSize.width() + 6 + label.fontMetrics.size(Qt::TextShowMnemonic, label.text).width();
            label.rect = alignedRect(option->direction, Qt::AlignCenter, {width, rect.height()}, rect);
        }
        if (isPrimary(option, widget))
            label.palette.setColor(QPalette::ButtonText, color(Color::OnAccent));
        else if (button->features.testFlag(QStyleOptionButton::Flat) && option->state.testFlag(State_Enabled))
            label.palette.setColor(QPalette::ButtonText, color(isHovered(option) ? Color::Text : Color::Muted));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
               item && element == CE_MenuBarItem) {
        drawBar(option, painter);
        if (option->state.testFlag(State_Selected))
            drawBox(*painter, rect.adjusted(0, 1, 0, -2), Color::Selection, Color::Selection, 4);
        drawItemText(painter, rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette,
                     option->state.testFlag(State_Enabled), item->text, QPalette::WindowText);
    } else if (element == CE_MenuBarEmptyArea || element == CE_HeaderSection || element == CE_HeaderEmptyArea ||
               element == CE_ToolBar) {
        drawBar(option, painter);
    } else if (element == CE_TabBarTabShape) {
        drawBar(option, painter);
        if (option->state.testFlag(State_Selected))
            painter->fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, color(Color::Link));
        if (hasKeyboardFocus(option))
            drawRing(painter, rect, color(Color::Link), 2, 4);
    } else if (const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
               tab && element == CE_TabBarTabLabel) {
        QStyleOptionTab label = *tab;
        label.state &= ~State_HasFocus; // Fusion's own mark is too faint
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto *row = qstyleoption_cast<const QStyleOptionViewItem *>(option);
               row && element == CE_ItemViewItem) {
        QStyleOptionViewItem directed = *row;
        directed.text = inOwnDirection(row->text, row->direction);
        QProxyStyle::drawControl(element, &directed, painter, widget);
    } else if (element == CE_Splitter) {
        drawDivider(option, painter);
    } else {
        if (element == CE_DockWidgetTitle)
            drawBar(option, painter);
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option); bar && control == CC_ScrollBar) {
        // The groove takes the colour of the content beside it.
        const auto *holder = widget ? widget->parentWidget() : nullptr;
        const auto *area = qobject_cast<const QAbstractScrollArea *>(holder ? holder->parentWidget() : nullptr);
        const QWidget *content = area ? area->viewport() : nullptr;
        painter->fillRect(option->rect, content && content->autoFillBackground()
                                            ? content->palette().brush(content->backgroundRole())
                                            : option->palette.window());
        if (bar->maximum > bar->minimum) // a ring this thick leaves no hole
            drawRing(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(4, 4, -4, -4),
                     isHovered(option) ? color(Color::Muted) : fieldBorder(), 2, 1);
    } else if (const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(option);
               box && control == CC_ComboBox) {
        box->editable ? drawField(option, painter) : drawButton(option, painter, false, true);
        drawSymbol(option, painter, subControlRect(control, option, SC_ComboBoxArrow, widget), u"chevron-down"_s,
                   Color::Muted);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace sadna
