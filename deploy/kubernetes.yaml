# Needs Kubernetes 1.30 or later. Set `image` to where you have pushed the Dockerfile's build.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hanakado
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: {app.kubernetes.io/name: hanakado}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: hanakado}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8000"}
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 30  # This is 5 s before SIGTERM, and 20 s after it.
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: hanakado}
      containers:
        - name: hanakado
          image: hanakado:local
          ports:
            - {name: http, containerPort: 8000}
          resources:
            requests: {cpu: "1", memory: 192Mi}
            # There is a worker for each CPU. Each needs 256 MiB, and the master the rest.
            limits: {cpu: "2", memory: 560Mi}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 30
          # /healthz waits behind no search or batch, so a busy pod stays ready.
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 20
            timeoutSeconds: 15
          lifecycle:
            preStop:
              sleep: {seconds: 5}  # The Service needs this long to stop sending requests here.
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: hanakado
spec:
  selector: {app.kubernetes.io/name: hanakado}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: hanakado
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: hanakado}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hanakado
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: hanakado}
