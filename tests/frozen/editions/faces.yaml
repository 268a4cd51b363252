faces:
  front: [{text: "New {name}", box: [3, 3, 14, 14], size: 8}]
