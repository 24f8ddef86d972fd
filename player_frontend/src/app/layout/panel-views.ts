export { PanelColumn } from "./panel-column";
export { PanelKeys } from "./panel-keys";
export { PhonePanel, PhoneTabs } from "./phone-panels";
export { ResizeHandle } from "./resize-handle";
export { TabletPanels } from "./tablet-panels";
