// A document's level on screen, with a camera, a tool, overlays and a minimap.
#pragma once

#include "widgets/document/scene.h"
#include "widgets/map/camera.h"
#include "widgets/map/tool.h"

#include <QPointer>
#include <QWidget>

#include <memory>
#include <optional>
#include <vector>

namespace warren {

class AutoCamera;
class Document;
class MapCanvas;
class Minimap;

class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Document& document, QWidget* parent = nullptr);
    ~MapView() override;

    Document& document() const;
    /// What is drawn now. Null before the first frame.
    const ScenePtr& scene() const;

    const Camera& camera() const { return camera_; }
    /// Takes the centre and the zoom. To link two maps, connect each one's cameraChanged() to the other's.
    void setCamera(const Camera& camera);
    /// Shows the whole level, and goes on doing so through resizes until the camera is moved.
    void fit();
    /// Starts close to the diggers and draws back as the level grows, until anything else moves the camera or
    /// a tool is dragged.
    void startAutoCamera();
    bool hasAutoCamera() const { return autoCamera_ != nullptr; }
    /// In notches of the wheel, about the middle.
    void zoomBy(int steps);
    void centreOn(Point cell);
    /// Keeps the selected creature in the middle, until the user pans.
    void setFollowing(bool following);
    bool isFollowing() const { return following_; }

    /// The map owns none of these.
    void setTool(Tool* tool);
    Tool* tool() const { return tool_; }
    void addOverlay(Overlay* overlay);
    void removeOverlay(Overlay* overlay);
    /// There is one at a time, drawn with its legend. Null for none.
    void setTint(TintPtr tint);
    const TintPtr& tint() const { return tint_; }

    void setGlyphs(bool glyphs);
    bool showsGlyphs() const;
    /// It appears only while part of the level is out of view.
    void setMinimapEnabled(bool enabled);

    /// The cell of the level that is under the mouse.
    std::optional<Point> hoveredCell() const { return hovered_; }
    /// Where a creature is drawn, which is between two cells while it glides.
    QRectF pixelsOf(const Sighting& creature) const;

    QSize sizeHint() const override { return {800, 600}; }
    QSize minimumSizeHint() const override { return {160, 120}; }

signals:
    void cameraChanged(const warren::Camera& camera);
    void followingChanged(bool following);
    void toolChanged();
    void tintChanged();
    void hoveredCellChanged();
    /// While painting, once there has been a cell that no tile of the user's tileset fits.
    void misfitDrawn();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Undecided, Panning, Tool };

    void showFrame();
    void follow();
    void stopAutoCamera();
    void moveCamera(const Camera& camera);
    void requestView();
    void panBy(QPointF pixels);
    void zoomAbout(QPointF pixel, double zoom);
    void hover(std::optional<Point> cell);
    void endDrag();
    void moveSelectedCell(Point step);
    void useToolOnSelectedCell(Qt::MouseButton button);
    void placeMinimap();

    QPointer<Document> document_;
    std::unique_ptr<MapCanvas> canvas_;
    Minimap* minimap_;
    AutoCamera* autoCamera_ = nullptr;
    QTimer* glideTimer_;
    Camera camera_;
    Size level_;
    std::optional<View> requested_;
    QPointer<Tool> tool_;
    std::vector<QPointer<Overlay>> overlays_;
    TintPtr tint_;
    std::optional<Point> hovered_;
    Drag drag_ = Drag::None;
    Pointer pointer_; // Of the drag.
    QPointF dragPixel_;
    int wheelRemainder_ = 0;
    bool fitted_ = true;
    bool following_ = false;
    bool minimapEnabled_ = true;
};

} // namespace warren
